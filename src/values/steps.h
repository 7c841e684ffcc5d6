/* The rows of a forced, turns or Grundy table. A row changes at few limits, so only those are
 * stored. In the default game, the Grundy values of pile 6 under the limits 0 to 6 are 0 0 2 2 2
 * 3 4. That is three steps: 2 from the limit 2, 3 from 5, and 4 from 6. */
#pragma once

#include "base/memory.h"

struct step {
    uint32_t limit; /* at least 1 */
    int32_t value;  /* from that limit up to the next step */
};

/* Starts zeroed, and ends with steps_free. */
struct steps {
    struct step *items; /* row after row */
    size_t count;
    size_t capacity;
    size_t *starts;      /* by pile: where its row starts, and so where the row before it ends */
    int32_t first_value; /* below a row's first step */
};

/* The rows are filled in turn from pile 0. */
static inline struct steps steps_start(uint32_t balls, int32_t first_value) {
    return (struct steps){.starts = memory_zeroed((size_t)balls + 2, sizeof(size_t)),
                          .first_value = first_value};
}

static inline void steps_add(struct steps *steps, uint32_t limit, int32_t value) {
    steps->items = memory_grow(steps->items, steps->count, &steps->capacity, sizeof *steps->items);
    steps->items[steps->count++] = (struct step){limit, value};
}

static inline void steps_end_row(struct steps *steps, uint32_t balls) {
    steps->starts[balls + 1] = steps->count;
}

static inline void steps_free(const struct steps *steps) {
    free(steps->items);
    free(steps->starts);
}

/* The index of the row's first step above `limit`, or else that of the row's end. */
static inline size_t steps_find(const struct steps *steps, uint32_t balls, uint32_t limit) {
    size_t low = steps->starts[balls];
    size_t high = steps->starts[balls + 1];
    if (low == high || steps->items[high - 1].limit <= limit) {
        return high;
    }
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (steps->items[middle].limit <= limit) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static inline int32_t steps_at(const struct steps *steps, uint32_t balls, uint32_t limit) {
    const size_t next = steps_find(steps, balls, limit);
    return next > steps->starts[balls] ? steps->items[next - 1].value : steps->first_value;
}

/* The first limit above `limit` at which the row changes; UINT32_MAX if there is none. */
static inline uint32_t steps_next_change(const struct steps *steps, uint32_t balls,
                                         uint32_t limit) {
    const size_t next = steps_find(steps, balls, limit);
    return next < steps->starts[balls + 1] ? steps->items[next].limit : UINT32_MAX;
}
