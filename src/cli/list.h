/* A labelled list of numbers that wraps to the terminal as it grows, however long it gets. */
#pragma once

#include "base/sink.h"

struct list {
    struct sink *sink;
    uint32_t width;
    uint32_t column;
    uint64_t count;
};

struct list list_start(struct sink *sink, const char *label, uint32_t width);
void list_add(struct list *list, uint64_t number);

/* An empty list reads "none", and one that was cut short says so. */
void list_end(struct list *list, bool has_more);

/* Ends a list of the piles up to `last`. An empty one says that it reaches only so far. */
void list_end_at_pile(struct list *list, uint64_t last);

/* How many winning takes or moves are listed for a pile of this size. */
uint64_t list_most(uint64_t balls);
