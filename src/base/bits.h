/* A set of numbers, as one bit for each. */
#ifndef BALLTAB_BASE_BITS_H
#define BALLTAB_BASE_BITS_H

#include "base/memory.h"

/* An empty set with room for the numbers up to `largest`. The caller frees it. */
static inline uint8_t *bits_make(uint32_t largest) {
    return memory_zeroed(largest / 8 + 1, 1);
}

static inline void bits_add(uint8_t *bits, uint32_t number) {
    bits[number / 8] |= (uint8_t)(1U << number % 8);
}

static inline bool bits_have(const uint8_t *bits, uint32_t number) {
    return (bits[number / 8] >> number % 8 & 1) != 0;
}

#endif
