/* A set of takes, as runs of neighbouring numbers. */
#pragma once

#include "base/util.h"

/* As the last take of a run, the run has no end. */
#define NO_LAST_TAKE UINT32_MAX

struct take_run {
    uint32_t first; /* at least 1 */
    uint32_t last;
};

/* Starts zeroed. After runs_settle the runs are in order, with a gap between any two. */
struct runs {
    struct take_run *items;
    size_t count;
    size_t capacity;
};

void runs_add(struct runs *runs, struct take_run run);
void runs_append(struct runs *runs, struct take_run run); /* starts last; settled runs stay so */
void runs_settle(struct runs *runs);
void runs_free(struct runs *runs);

/* The index of the first settled run that holds `take` or lies above it, or else their count. */
size_t runs_search(const struct runs *runs, uint32_t take);

static inline bool runs_have(const struct runs *runs, uint32_t take) {
    const size_t i = runs_search(runs, take);
    return i < runs->count && runs->items[i].first <= take;
}

/* How many of the settled runs start at or below `most`, and how many takes up to it they hold. */
static inline size_t runs_up_to(const struct runs *runs, uint32_t most) {
    const size_t i = runs_search(runs, most);
    return i + (i < runs->count && runs->items[i].first <= most);
}
uint32_t runs_takes_up_to(const struct runs *runs, uint32_t most);

/* The smallest take of the settled runs; NO_LAST_TAKE if they are empty. */
static inline uint32_t runs_smallest(const struct runs *runs) {
    return runs->count > 0 ? runs->items[0].first : NO_LAST_TAKE;
}
