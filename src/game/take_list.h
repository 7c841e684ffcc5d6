/* A set of takes as it is written after --takes. */
#ifndef BALLTAB_GAME_TAKE_LIST_H
#define BALLTAB_GAME_TAKE_LIST_H

#include "game/takes.h"

/* Reads a list such as "1,3,4" or "2-5,9" into an empty set, and settles it. */
bool take_list_parse(struct takes *takes, const char *list, struct error *error);

/* Prints a list that take_list_parse reads, cut off with "..." after `most` runs. */
void take_list_print(struct sink *sink, const struct takes *takes, const char *separator,
                     size_t most);

#endif
