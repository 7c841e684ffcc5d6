/* A set of numbers, as one bit for each. */
#pragma once

#include "base/memory.h"

enum { WORD_BITS = 64 };

/* An empty set with room for the numbers up to `largest`. The caller frees it. */
static inline uint64_t *bits_make(uint32_t largest) {
    return memory_zeroed(largest / WORD_BITS + 2, sizeof(uint64_t));
}

static inline void bits_add(uint64_t *bits, uint32_t number) {
    bits[number / WORD_BITS] |= UINT64_C(1) << number % WORD_BITS;
}

static inline bool bits_have(const uint64_t *bits, uint32_t number) {
    return (bits[number / WORD_BITS] >> number % WORD_BITS & 1) != 0;
}

/* The 64 bits from that of `first` on, in a set from bits_make. */
static inline uint64_t bits_from(const uint64_t *bits, uint32_t first) {
    const uint64_t *const word = &bits[first / WORD_BITS];
    return word[0] >> first % WORD_BITS | word[1] << 1 << (WORD_BITS - 1 - first % WORD_BITS);
}

/* The place of the lowest bit of a word that is not 0. `word &= word - 1` clears that bit. */
static inline uint32_t bits_lowest(uint64_t word) {
    return (uint32_t)__builtin_ctzll(word);
}

/* The same for the highest bit. */
static inline uint32_t bits_highest(uint64_t word) {
    return WORD_BITS - 1 - (uint32_t)__builtin_clzll(word);
}
