/* A list of numbers that grows. It starts zeroed, and ends by freeing `items`. */
#pragma once

#include "base/memory.h"

struct vector {
    uint32_t *items;
    size_t count;
    size_t capacity;
};

static inline void vector_add(struct vector *vector, uint32_t number) {
    vector->items = memory_grow(vector->items, vector->count, &vector->capacity, sizeof number);
    vector->items[vector->count++] = number;
}

/* The binary search of the two functions below, for numbers of 32 bits or, if wide, of 64. */
static inline size_t count_below_of_width(const void *numbers, bool is_wide, size_t count,
                                          uint64_t bound) {
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        const uint64_t number =
            is_wide ? ((const uint64_t *)numbers)[middle] : ((const uint32_t *)numbers)[middle];
        if (number < bound) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

/* How many of these rising numbers are less than `bound`. */
static inline size_t count_below(const uint32_t *numbers, size_t count, uint32_t bound) {
    return count_below_of_width(numbers, false, count, bound);
}

static inline size_t count_below_u64(const uint64_t *numbers, size_t count, uint64_t bound) {
    return count_below_of_width(numbers, true, count, bound);
}
