/* A CSV with the columns `take` and `limit`: the allowed takes, and the limit that each gives. */
#ifndef BALLTAB_READ_RULE_FILE_H
#define BALLTAB_READ_RULE_FILE_H

#include "game/game.h"
#include "io/input.h"

/* Fills the takes and the rule of a zeroed game. */
bool rule_file_read(struct game *game, const struct input *input, struct error *error);

#endif
