/* A CSV with the columns `take` and `limit`: the allowed takes, and the limit that each gives. */
#ifndef BALLTAB_READ_RULE_FILE_H
#define BALLTAB_READ_RULE_FILE_H

#include "game/takes.h"
#include "read/input.h"

/* Fills an empty set of takes, and settles it. */
bool rule_file_read(struct takes *takes, const struct input *input, struct error *error);

#endif
