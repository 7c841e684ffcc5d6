#include "words/ranges.h"

#include <inttypes.h>

bool ranges_add(struct ranges *ranges, uint64_t first, uint64_t last) {
    if (ranges->count > 0 && ranges->items[ranges->count - 1].last + 1 == first) {
        ranges->items[ranges->count - 1].last = last;
    } else if (ranges->count < MOST_RANGES) {
        ranges->items[ranges->count++] = (struct number_range){first, last};
    } else {
        ranges->is_cut = true;
    }
    return !ranges->is_cut;
}

/* A range of two numbers is printed as two items, which reads better than "4 to 5". */
void ranges_print(struct sink *sink, const struct ranges *ranges, const char *last_gap) {
    for (size_t i = 0; i < ranges->count; i++) {
        const struct number_range range = ranges->items[i];
        const bool is_pair = range.last == range.first + 1;
        sink_separate_words(sink, i, ranges->count + is_pair, last_gap);
        sink_format(sink, "%" PRIu64, range.first);
        if (range.last == OR_MORE) {
            sink_put(sink, " or more");
        } else if (is_pair) {
            sink_separate_words(sink, i + 1, ranges->count + 1, last_gap);
            sink_format(sink, "%" PRIu64, range.last);
        } else if (range.last > range.first) {
            sink_format(sink, " to %" PRIu64, range.last);
        }
    }
}
