/* A short list of rising numbers for a sentence, in which neighbours become ranges: "0, 2 to 9 or
 * 12". Its numbers have no commas between their thousands, since commas already part them. */
#ifndef BALLTAB_WORDS_RANGES_H
#define BALLTAB_WORDS_RANGES_H

#include "base/sink.h"

enum { MOST_RANGES = 32 };

/* As the last number of a range, the range has no end. */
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

/* Returns false if the list is cut. */
bool ranges_add(struct ranges *ranges, uint64_t first, uint64_t last);

/* `last_gap` stands before the last item, and is such as " or ". */
void ranges_print(struct sink *sink, const struct ranges *ranges, const char *last_gap);

/* Prints "a third" or the like, or else such as "2/5". */
void ranges_print_fraction(struct sink *sink, int64_t numerator, int64_t denominator);

static inline bool ranges_are_just(const struct ranges *ranges, uint64_t number) {
    return ranges->count == 1 && ranges->items[0].first == number &&
           ranges->items[0].last == number;
}

#endif
