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

/* Where the items of an array keep the number, of 32 bits or if wide of 64, by which they rise. */
struct sort_key {
    size_t item_size;
    size_t offset;
    bool is_wide;
};

/* A binary search for how many of the items have a key that is less than `bound`. */
static inline size_t count_keys_below(const void *items, size_t count, struct sort_key key,
                                      uint64_t bound) {
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        const void *const at = (const char *)items + middle * key.item_size + key.offset;
        if ((key.is_wide ? *(const uint64_t *)at : *(const uint32_t *)at) < bound) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

/* How many of these rising numbers are less than `bound`. */
static inline size_t count_below(const uint32_t *numbers, size_t count, uint32_t bound) {
    return count_keys_below(numbers, count, (struct sort_key){sizeof bound, 0, false}, bound);
}

static inline size_t count_below_u64(const uint64_t *numbers, size_t count, uint64_t bound) {
    return count_keys_below(numbers, count, (struct sort_key){sizeof bound, 0, true}, bound);
}
