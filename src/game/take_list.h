/* The sizes of take as they are written after --takes, or listed in a file. This is how a game is
 * spelled. To know what may be taken, ask takes.h. */
#pragma once

#include "base/sink.h"
#include "game/named_set.h"

/* The largest pile of a table, and the largest take that can be written as a number. */
#define MAX_BALLS UINT32_C(1000000000)

/* Starts zeroed, and ends with take_list_free. */
struct take_list {
    struct runs runs;
    struct named_set *sets; /* in a fixed order, and each only once */
    size_t set_count;
};

/* Reads a list such as "1,3,4" or "2-5,9-,squares" into an empty one. */
bool take_list_parse(struct take_list *list, const char *text, struct error *error);

/* The smallest of `takes` that the list does not have, or 0. Both must be settled, and `takes`
 * must have an end. */
uint32_t take_list_first_missing(const struct take_list *list, const struct runs *takes);

/* Prints the whole list, as take_list_parse reads it. */
void take_list_print(struct sink *sink, const struct take_list *list);

void take_list_free(struct take_list *list);
