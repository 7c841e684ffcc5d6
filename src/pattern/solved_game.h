/* Answers for positions of any size. This is the one place that chooses between table and pattern:
 * the table answers the piles that it covers, and the pattern all others. */
#pragma once

#include "pattern/pattern.h"

/* Either may be zeroed, if the other answers every position that is asked about. */
struct solved_game {
    const struct table *table;
    const struct pattern *pattern;
};

/* The limit must be held to the pile. The take is the winning one that follows `previous`, which is
 * 0 or must win too; 0 after the last. */
bool solved_game_wins(struct solved_game solved, uint64_t balls, uint64_t limit);
uint64_t solved_game_next_take(struct solved_game solved, uint64_t balls, uint64_t limit,
                               uint64_t previous);

/* The take that would win under no limit, if there is one. A pattern that answers only the small
 * limits seeks it among those. */
uint64_t solved_game_smallest_take(struct solved_game solved, uint64_t balls);

/* The pile's smallest allowed take above `above` and up to `limit`, whether or not it wins; 0 if
 * there is none. */
uint64_t solved_game_take_above(struct solved_game solved, uint64_t balls, uint64_t limit,
                                uint64_t above);

/* The opponent's limit after an allowed take from this pile. */
uint64_t solved_game_next_limit(struct solved_game solved, uint64_t balls, uint64_t take);

/* Past the table, the pile must be one for which game_opening_fits. */
bool solved_game_opener_wins(struct solved_game solved, uint64_t balls);

/* The pattern with the table that was solved on its way, or added to it later. */
static inline struct solved_game solved_game_of(const struct pattern *pattern) {
    return (struct solved_game){&pattern->table, pattern};
}

/* Makes solved_game_of answer one position of up to MAX_PILE balls. It proves a pattern where that
 * is quicker or is the only way, and otherwise it fills the table. The pattern starts zeroed. */
bool solve_position(struct pattern *pattern, struct game *game, uint64_t balls, uint64_t limit,
                    const struct progress *progress, struct error *error);

/* Whether the pattern answers every position up to these. If not, the message gives the reason, for
 * the caller to add the remedy. */
bool pattern_answers(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                     struct error *error);
