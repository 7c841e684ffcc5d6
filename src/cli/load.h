/* From the command line to the game that it describes. */
#pragma once

#include "cli/options.h"
#include "game/game.h"

/* Turns the game options into a game, which starts zeroed. This reads the rule file or takes file
 * that the options name. */
bool load_game(struct game *game, const struct options *options, struct error *error);

/* The name of the rule file or takes file, or NULL if there is none. */
const char *load_source(const struct options *options);
