/* The set of allowed takes, as runs of neighbouring numbers. */
#ifndef BALLTAB_GAME_TAKES_H
#define BALLTAB_GAME_TAKES_H

#include <stdint.h>

#include "base/sink.h"

/* The largest pile of a table, and the largest take that can be written as a number. */
#define MAX_BALLS UINT32_C(1000000000)

/* As the last take of a run, the run has no end. */
#define NO_LAST_TAKE UINT32_MAX

struct take_run {
    uint32_t first;
    uint32_t last;
};

/* Starts zeroed. After takes_settle the runs are in order, with a gap between any two. */
struct takes {
    struct take_run *runs;
    size_t count;
    size_t capacity;
};

bool takes_add(struct takes *takes, struct take_run run, struct error *error);

/* Sorts and merges the runs, of which there must be one or more. All that follows needs this. */
void takes_settle(struct takes *takes);

void takes_free(struct takes *takes);

/* The index of the first run that holds `take` or lies above it; `count` if there is none. */
size_t takes_search(const struct takes *takes, uint32_t take);

bool takes_allow(const struct takes *takes, uint32_t take);

/* Whether every take from 1 to `balls` is allowed. */
static inline bool takes_include_all(const struct takes *takes, uint32_t balls) {
    return takes->runs[0].first == 1 && takes->runs[0].last >= balls;
}

static inline uint32_t takes_smallest(const struct takes *takes) {
    return takes->runs[0].first;
}

/* NO_LAST_TAKE if the set has no end. */
static inline uint32_t takes_largest(const struct takes *takes) {
    return takes->runs[takes->count - 1].last;
}

#endif
