/* A takes file: one take a line, or a CSV file with a column `take`. */
#ifndef BALLTAB_READ_TAKES_FILE_H
#define BALLTAB_READ_TAKES_FILE_H

#include "game/takes.h"
#include "io/input.h"

/* Reads the takes into an empty set, and settles it. */
bool takes_file_read(struct takes *takes, const struct input *input, struct error *error);

#endif
