/* The set of allowed takes and, if it comes from a rule file, the limit that each one gives. */
#ifndef BALLTAB_GAME_TAKES_H
#define BALLTAB_GAME_TAKES_H

#include <stdint.h>

#include "base/sink.h"

/* The largest pile, and so the largest take. */
#define MAX_BALLS UINT32_C(1000000000)

struct take_range {
    uint32_t first;
    uint32_t last;
    uint32_t limit; /* 0 unless the set has limits */
};

/* Starts zeroed. After takes_settle, the ranges are sorted and disjoint. */
struct takes {
    struct take_range *ranges;
    size_t count;
    size_t capacity;
    bool has_limits;
};

bool takes_add(struct takes *takes, struct take_range range, struct error *error);

/* Sorts and merges. Ranges that overlap must have the same limit. */
void takes_settle(struct takes *takes);

/* Reads a list such as "1,3,4" or "2-5,9" into an empty set, and settles it. */
bool takes_parse(struct takes *takes, const char *list, struct error *error);

void takes_free(struct takes *takes);

/* The index of the first range that holds `take` or lies above it; `count` if there is none. */
size_t takes_search(const struct takes *takes, uint32_t take);

/* The range that holds `take`, or NULL if that take is not allowed. */
const struct take_range *takes_find(const struct takes *takes, uint32_t take);

/* The longest run of allowed takes that starts with the range `*index`, whatever their limits.
 * Moves `*index` past it. */
struct take_range takes_next_run(const struct takes *takes, size_t *index);

/* Whether every take from 1 to `balls` is allowed. */
bool takes_include_all(const struct takes *takes, uint32_t balls);

/* Prints a list that takes_parse reads, cut off with "..." after `most` runs. */
void takes_print(struct sink *sink, const struct takes *takes, const char *separator, size_t most);

static inline uint32_t takes_smallest(const struct takes *takes) {
    return takes->ranges[0].first;
}

static inline uint32_t takes_largest(const struct takes *takes) {
    return takes->ranges[takes->count - 1].last;
}

#endif
