/* Why one position is won or lost. */
#ifndef BALLTAB_WORDS_REASON_H
#define BALLTAB_WORDS_REASON_H

#include "pattern/finding.h"

/* Prints a few sentences to the player to move, who must have a legal take. They come from the
 * finding's pattern where it has one, and otherwise from the table, whose last pile this is. */
void reason_explain(struct sink *sink, const struct finding *finding, const struct table *table,
                    uint32_t limit);

#endif
