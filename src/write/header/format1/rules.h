/* The rules in the words of format 1. */
#ifndef BALLTAB_WRITE_HEADER_FORMAT1_RULES_H
#define BALLTAB_WRITE_HEADER_FORMAT1_RULES_H

#include "game/game.h"

/* Four sentences, on the allowed takes, the opening, the rule and who wins; as sink_wrap. */
void format1_print_rules(struct sink *sink, const struct game *game, const char *margin,
                         size_t width);

#endif
