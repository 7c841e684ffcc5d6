/* The rules in words. They hold no text of the user's, only ASCII that is safe in a C comment
 * and in XML. Headers of format 1 carry them, and are checked byte for byte. */
#ifndef BALLTAB_WORDS_RULES_H
#define BALLTAB_WORDS_RULES_H

#include "game/game.h"

/* Four sentences, on the allowed takes, the opening, the rule and who wins; as sink_wrap. */
void rules_describe(struct sink *sink, const struct game *game, const char *margin, size_t width);

#endif
