/* A plain, slow solver that the fast one is tested against. It fills every cell of a 2D array
 * from every move, straight from the definitions, and shares no code with src/. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { NOT_ALLOWED = -1 };

struct reference_cell {
    int32_t win;
    int32_t take; /* whether taking exactly this many wins */
    int32_t forced;
    int32_t turns;
    int32_t grundy;
};

/* The caller fills in `misere`, `opening` and `next_limit`, with limits held to the pile. */
struct reference {
    uint32_t balls;
    bool misere;
    int32_t *opening;              /* [balls] */
    int32_t **next_limit;          /* [take][left], or NOT_ALLOWED */
    struct reference_cell **cells; /* [balls][limit], both up to `balls` */
};

/* Aborts if memory runs out. */
struct reference reference_new(uint32_t balls);
void reference_solve(struct reference *game);
void reference_free(struct reference *game);

/* These take any limit and any take. */
bool reference_is_legal(const struct reference *game, uint32_t balls, uint32_t limit,
                        uint32_t take);
struct reference_cell reference_at(const struct reference *game, uint32_t balls, uint32_t limit);

/* The first legal take that wins, or with `any` the first legal take; 0 if there is none. */
uint32_t reference_first_take(const struct reference *game, uint32_t balls, uint32_t limit,
                              bool any);
