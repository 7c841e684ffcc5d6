/* Answers for one position of any size: from the game's pattern where that is quicker or is the
 * only way, and otherwise from the table. */
#ifndef BALLTAB_PATTERN_ORACLE_H
#define BALLTAB_PATTERN_ORACLE_H

#include "pattern/pattern.h"

/* Starts zeroed, and ends with oracle_free. */
struct oracle {
    struct pattern pattern;
    const struct table *table; /* NULL if the pattern answers */
    uint64_t balls;
    uint64_t limit; /* held to the pile */
};

/* `balls` is at most MAX_PILE. Up to MAX_STORED_BALLS, the table answers, and ends at this pile. */
bool oracle_open(struct oracle *oracle, struct game *game, uint64_t balls, uint64_t limit,
                 const struct progress *progress, struct error *error);
void oracle_free(struct oracle *oracle);

bool oracle_wins(const struct oracle *oracle);

/* The winning take that follows `previous`, which is 0 or must win too; 0 after the last. */
uint64_t oracle_next_take(const struct oracle *oracle, uint64_t previous);

/* Whether the pattern answers every position up to these. If not, the message gives the reason, for
 * the caller to add the remedy. */
bool pattern_answers(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                     struct error *error);

#endif
