#include "game/takes.h"

#include "base/util.h"

bool takes_add(struct takes *takes, struct take_run run, struct error *error) {
    struct take_run *const runs =
        array_grow(takes->runs, takes->count, &takes->capacity, sizeof run);
    if (runs == NULL) {
        return FAIL_MEMORY(error);
    }
    takes->runs = runs;
    takes->runs[takes->count++] = run;
    return true;
}

static int compare_runs(const void *a, const void *b) {
    const struct take_run *const x = a;
    const struct take_run *const y = b;
    return (x->first > y->first) - (x->first < y->first);
}

void takes_settle(struct takes *takes) {
    qsort(takes->runs, takes->count, sizeof *takes->runs, compare_runs);
    struct take_run *kept = takes->runs;
    for (size_t i = 1; i < takes->count; i++) {
        const struct take_run run = takes->runs[i];
        if (run.first - 1 <= kept->last) {
            kept->last = max_u32(kept->last, run.last);
        } else {
            *++kept = run;
        }
    }
    takes->count = (size_t)(kept - takes->runs) + 1;
}

void takes_free(struct takes *takes) {
    free(takes->runs);
    *takes = (struct takes){0};
}

size_t takes_search(const struct takes *takes, uint32_t take) {
    size_t low = 0;
    size_t high = takes->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (takes->runs[middle].last < take) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool takes_allow(const struct takes *takes, uint32_t take) {
    const size_t i = takes_search(takes, take);
    return i < takes->count && takes->runs[i].first <= take;
}
