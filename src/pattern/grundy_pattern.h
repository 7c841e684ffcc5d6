/* Grundy values at any size, in normal play: by a formula, by a proved period, or
 * from values/sum.h. */
#ifndef BALLTAB_PATTERN_GRUNDY_PATTERN_H
#define BALLTAB_PATTERN_GRUNDY_PATTERN_H

#include "pattern/pattern.h"
#include "values/sum.h"

/* Starts zeroed, and ends with grundy_pattern_free. */
struct grundy_pattern {
    uint64_t modulus;   /* if not 0, a pile's value is its remainder by this; nim has one past every
                           pile */
    struct cycle cycle; /* the smallest of a plain game's values, if one is proved */
    bool must_repeat;   /* the values have a period, whether or not it was found */
    uint64_t largest_take;
    uint32_t margin; /* a pile is folded no lower, so that it keeps all its moves */
    struct sum sum;
};

/* Seeks the period of a plain game's values among the piles up to `piles`, which is at most
 * MAX_GRUNDY_BALLS. The search also ends where the rule could overflow. The game must outlive the
 * values. */
void grundy_pattern_seek_period(struct grundy_pattern *grundy, struct game *game, uint32_t piles,
                                const struct progress *progress);

/* The value of a pile's opening. The period must be proved, or the pile solved. */
uint64_t grundy_pattern_of_pile(const struct grundy_pattern *grundy, uint64_t balls);

/* In place of grundy_pattern_seek_period: prepares for the piles up to `balls` and the limits up to
 * `limit`, or says why the values do not go so far. */
bool grundy_pattern_solve(struct grundy_pattern *grundy, struct game *game, uint64_t balls,
                          uint64_t limit, const struct progress *progress, struct error *error);
void grundy_pattern_free(struct grundy_pattern *grundy);

/* As sum_value and sum_next_take, with the limit held to the pile. */
uint64_t grundy_pattern_value(struct grundy_pattern *grundy, uint64_t balls, uint64_t limit);
uint64_t grundy_pattern_next_take(struct grundy_pattern *grundy, uint64_t balls, uint64_t limit,
                                  uint64_t value, uint64_t previous);

#endif
