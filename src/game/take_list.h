/* A set of takes as it is written after --takes. */
#ifndef BALLTAB_GAME_TAKE_LIST_H
#define BALLTAB_GAME_TAKE_LIST_H

#include "base/sink.h"
#include "game/takes.h"

/* Reads a list such as "1,3,4" or "2-5,9-,squares" into an empty set, and settles it. */
bool take_list_parse(struct takes *takes, const char *list, struct error *error);

/* Prints the whole list, as take_list_parse reads it. */
void take_list_print(struct sink *sink, const struct takes *takes);

#endif
