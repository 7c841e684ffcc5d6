/* The rules in words. Like all of words/, they hold no text of the user's, only ASCII that is safe
 * in a C comment and in XML. */
#ifndef BALLTAB_WORDS_RULES_H
#define BALLTAB_WORDS_RULES_H

#include "game/game.h"

/* The rules do without the word "limit". Whatever else uses it explains it so. */
#define LIMIT_MEANING "the most that the player to move may take"

/* Says which takes are allowed, what bounds them if anything does, and who wins; as sink_wrap. */
void rules_describe(struct sink *sink, const struct game *game, const char *margin, size_t width);

#endif
