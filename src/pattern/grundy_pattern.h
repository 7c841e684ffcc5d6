/* Grundy values at any size, in normal play: by a formula, by a recurrence, by a proved period, or
 * from values/sum.h. */
#pragma once

#include "pattern/pattern.h"
#include "values/sum.h"

enum grundy_method {
    GRUNDY_BY_TABLE,     /* which serves larger piles too, if a period is proved */
    GRUNDY_BY_REMAINDER, /* in "take 1 to k", the value is the pile's remainder by k + 1 */
    GRUNDY_BY_PILE,      /* in nim, the value is the pile itself */
    GRUNDY_BY_LADDER     /* the recurrence of ladder_values.c */
};

/* Starts zeroed, and ends with grundy_pattern_free. */
struct grundy_pattern {
    const struct game *game;
    enum grundy_method method;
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

/* The value of a pile's opening. The game must be nim, or the period proved, or the pile solved. */
uint64_t grundy_pattern_of_pile(const struct grundy_pattern *grundy, uint64_t balls);

/* In place of grundy_pattern_seek_period: prepares for `count` piles of up to `balls`, with limits
 * up to `limit`, or says why the values do not go so far. */
bool grundy_pattern_solve(struct grundy_pattern *grundy, struct game *game, size_t count,
                          uint64_t balls, uint64_t limit, const struct progress *progress,
                          struct error *error);
void grundy_pattern_free(struct grundy_pattern *grundy);

/* As sum_value and sum_next_take, with the limit held to the pile. */
uint64_t grundy_pattern_value(struct grundy_pattern *grundy, uint64_t balls, uint64_t limit);
uint64_t grundy_pattern_next_take(struct grundy_pattern *grundy, uint64_t balls, uint64_t limit,
                                  uint64_t value, uint64_t previous);

/* Whether the game has a limit under which the recurrence of ladder_values.c holds, and then the
 * answers of grundy_pattern_value and grundy_pattern_next_take by that recurrence. */
bool ladder_has_values(const struct game *game);
uint64_t ladder_value(const struct game *game, uint64_t balls, uint64_t limit);
uint64_t ladder_next_take(const struct game *game, uint64_t balls, uint64_t limit, uint64_t value,
                          uint64_t previous);

/* About how many steps each of those needs for this pile: one for each term of the ladder below it.
 * It stops counting past MAX_TERMS. */
uint64_t ladder_count_steps(const struct game *game, uint64_t balls);
