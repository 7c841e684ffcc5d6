/* A short list of rising numbers for a sentence, in which neighbours become ranges: "0, 2 to 9 or
 * 12". Its numbers have no commas between their thousands, since commas already part them. */
#pragma once

#include "base/sink.h"

enum { MOST_RANGES = 32 };

/* This stands for the last number of a range that has no end. */
#define OR_MORE UINT64_MAX

struct number_range {
    uint64_t first;
    uint64_t last;
};

/* Starts zeroed. */
struct ranges {
    struct number_range items[MOST_RANGES];
    size_t count;
    bool is_cut; /* there were more than it can hold */
};

/* Adds numbers above those that the list has. Returns false if the list is cut. */
bool ranges_add(struct ranges *ranges, uint64_t first, uint64_t last);

/* Prints the list with commas, and with `last_gap`, such as " or ", in front of the last item. */
void ranges_print(struct sink *sink, const struct ranges *ranges, const char *last_gap);

static inline bool ranges_are_just(const struct ranges *ranges, uint64_t number) {
    return ranges->count == 1 && ranges->items[0].first == number &&
           ranges->items[0].last == number;
}
