/* A list of numbers that grows. It starts zeroed, and ends by freeing `items`. */
#ifndef BALLTAB_BASE_VECTOR_H
#define BALLTAB_BASE_VECTOR_H

#include "base/util.h"

struct vector {
    uint32_t *items;
    size_t count;
    size_t capacity;
};

/* Returns false if memory runs out. */
static inline bool vector_add(struct vector *vector, uint32_t number) {
    uint32_t *const items =
        array_grow(vector->items, vector->count, &vector->capacity, sizeof number);
    if (items != NULL) {
        vector->items = items;
        vector->items[vector->count++] = number;
    }
    return items != NULL;
}

/* How many of these rising numbers are less than `bound`. */
static inline size_t count_below(const uint32_t *numbers, size_t count, uint32_t bound) {
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (numbers[middle] < bound) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

#endif
