/* Answers for one position of any size: from the game's pattern where that is quicker or is the
 * only way, and otherwise from the table. */
#ifndef BALLTAB_PATTERN_POSITION_H
#define BALLTAB_PATTERN_POSITION_H

#include "pattern/pattern.h"

/* Starts zeroed, and ends with position_free. */
struct position {
    struct pattern pattern;
    const struct table *table; /* NULL if the pattern answers */
    uint64_t balls;
    uint64_t limit; /* held to the pile */
};

/* `balls` is at most MAX_PILE. */
bool position_solve(struct position *position, struct game *game, uint64_t balls, uint64_t limit,
                    const struct progress *progress, struct error *error);

/* The same from a table that ends at this pile, which is at most MAX_BALLS. */
bool position_solve_by_table(struct position *position, struct game *game, uint32_t balls,
                             uint64_t limit, const struct progress *progress, struct error *error);
void position_free(struct position *position);

bool position_wins(const struct position *position);

/* The winning take that follows `previous`, which is 0 or must win too; 0 after the last. */
uint64_t position_next_take(const struct position *position, uint64_t previous);

/* Whether the pattern answers every position up to these. If not, the message gives the reason, for
 * the caller to add the remedy. */
bool pattern_answers(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                     struct error *error);

#endif
