/* The reference for games whose limit depends on the pile alone. It needs no 2D array, so it
 * reaches far larger piles. It too works straight from the definitions, and shares no code with
 * src/. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct reference_pile {
    bool is_allowed; /* as a take */
    uint32_t limit;

    bool wins;         /* under that limit */
    uint32_t smallest; /* winning take under no limit, or 0 */
    uint32_t grundy;   /* under that limit, in normal play */
    uint32_t turns;    /* these two under that limit */
    int32_t forced;
};

/* The caller fills in `is_allowed` and `limit` for 0 to `balls`. Aborts if memory runs out. */
void reference_solve_piles(struct reference_pile *piles, uint32_t balls, bool misere);
