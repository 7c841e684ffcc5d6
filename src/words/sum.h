/* Several piles in words. Each prints a paragraph to a sink in memory, for the caller to wrap. */
#ifndef BALLTAB_WORDS_SUM_H
#define BALLTAB_WORDS_SUM_H

#include "game/game.h"
#include "values/sum_rule.h"

/* Why the player to move wins or loses. */
void sum_explain(struct sink *sink, const struct sum_total *total);

/* How long the limit of a pile holds. This prints nothing if play gives every limit anyway. */
void sum_explain_limits(struct sink *sink, const struct game *game, bool has_given_limit);

#endif
