/* The piles or the limits that a table has had so far. */
#pragma once

#include "base/bits.h"

/* Starts as coverage_start makes it, and ends by freeing `bits`. */
struct coverage {
    uint64_t low; /* above `high` while there is no number */
    uint64_t high;
    uint32_t most_kept; /* a larger number counts only towards `low` and `high` */
    uint64_t count;     /* of the different numbers that are kept */
    uint64_t *bits;
    size_t words;
};

static inline struct coverage coverage_start(uint32_t most_kept) {
    return (struct coverage){.low = UINT64_MAX, .most_kept = most_kept};
}

/* Whether the number is among those that are kept. */
static inline bool coverage_has(const struct coverage *coverage, uint64_t number) {
    return number / WORD_BITS < coverage->words && bits_have(coverage->bits, (uint32_t)number);
}

/* Whether every number from `low` to `high` is known to be there. */
static inline bool coverage_is_whole(const struct coverage *coverage) {
    return coverage->low == coverage->high || coverage->count == coverage->high - coverage->low + 1;
}

void coverage_add(struct coverage *coverage, uint64_t number);
