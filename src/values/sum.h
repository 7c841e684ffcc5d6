/* For a sum of several piles that a table can hold: the Grundy value of each, and the moves that
 * leave a given value. sum_rule.h says which value to leave. These are the values of normal play,
 * even if the game is misere. */
#pragma once

#include "values/cells.h"
#include "values/tally.h"

/* Starts zeroed, and ends with sum_free. */
struct sum {
    const struct game *game;

    struct table table; /* these two for a game that is not plain */
    struct cells cells;

    struct grundy by_pile; /* the rest for a plain one */
    struct tally tally;    /* for a pile whose limit is not its opening's */
    uint64_t tried;        /* how many takes of long runs have been tried one by one */
    uint32_t *starts;      /* NULL, or by value: where its piles start in `sorted` */
    uint32_t *sorted;      /* the piles, by value and then rising */
};

/* Prepares for the piles up to `balls` and the limits up to `limit`. The game must outlive the sum,
 * and cells_admit must admit the Grundy values of these openings. `by_pile` may be
 * partly solved. */
bool sum_solve(struct sum *sum, struct game *game, uint32_t balls, uint32_t limit,
               const struct progress *progress, struct error *error);
void sum_free(struct sum *sum);

uint32_t sum_value(struct sum *sum, uint32_t balls, uint32_t limit);

/* The first legal take above `previous` that leaves a position with this value; 0 if there
 * is none. */
uint32_t sum_next_take(struct sum *sum, uint32_t balls, uint32_t limit, uint64_t value,
                       uint32_t previous);
