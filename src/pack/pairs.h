/* Numbers distinct pairs of integers in the order in which they first appear. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct pair {
    uint32_t first;
    uint32_t second;
};

/* Starts zeroed. */
struct pair_set {
    struct pair *pairs; /* by number */
    uint32_t count;

    uint32_t *slots; /* a hash table of numbers plus one, at most a quarter full */
    uint32_t slot_bits;
};

void pair_set_grow(struct pair_set *set);
void pair_set_free(struct pair_set *set);

/* The slot that holds `pair`, or the empty one where it belongs. The set must have grown once. */
static inline uint32_t *pair_set_slot(const struct pair_set *set, struct pair pair) {
    const uint64_t key = (uint64_t)pair.first << 32 | pair.second;
    const uint64_t hash = (key ^ key >> 29) * UINT64_C(0x9E3779B97F4A7C15);
    const size_t mask = ((size_t)1 << set->slot_bits) - 1;
    for (size_t at = (size_t)(hash >> (64 - set->slot_bits));; at = (at + 1) & mask) {
        const uint32_t held = set->slots[at];
        if (held == 0 || (set->pairs[held - 1].first == pair.first &&
                          set->pairs[held - 1].second == pair.second)) {
            return &set->slots[at];
        }
    }
}

/* Finds or adds `pair`, and returns its number. */
static inline uint32_t pair_set_number(struct pair_set *set, struct pair pair) {
    if (set->count >= (UINT32_C(1) << set->slot_bits) / 4) {
        pair_set_grow(set);
    }
    uint32_t *const slot = pair_set_slot(set, pair);
    if (*slot == 0) {
        set->pairs[set->count++] = pair;
        *slot = set->count;
    }
    return *slot - 1;
}
