/* An array of integers stored as a chain of small tables.
 *
 * To read entry `index`, start with `value = 0` and, for each stage in turn, load
 *
 *     value = entries[(value << stride) + ((index >> shift) & ((1 << span) - 1))]
 *
 * A first stage without a span takes all the index's high bits; it has one if the array repeats. A
 * stage of numbered blocks has `stride` equal to `span`; one of overlapping blocks has a stride of
 * 0; a palette has a span of 0 too. */
#pragma once

#include <stdint.h>

enum { MAX_STAGES = 5 };

struct stage {
    const uint32_t *entries;
    uint32_t *owned; /* `entries`, unless they are the caller's own array */
    uint32_t count;
    uint32_t bits; /* of an entry: 1, 2, 4, 8, 16 or 32 */
    uint32_t shift;
    uint32_t span;
    uint32_t stride;
};

struct chain {
    struct stage stages[MAX_STAGES];
    uint32_t stage_count;
    uint32_t constant; /* every entry of a chain that has no stages */
};

/* The array as it is, in whole bytes. The array must outlive the chain. */
struct chain chain_flat(const uint32_t *values, uint32_t count);

void chain_free(struct chain *chain);
uint64_t chain_bytes(const struct chain *chain);

/* The narrowest entry that holds `largest`, or each of the values. */
uint32_t chain_bits_for(uint32_t largest);
uint32_t chain_bits_for_all(const uint32_t *values, uint32_t count);

uint64_t chain_bytes_for(uint64_t count, uint32_t bits);
