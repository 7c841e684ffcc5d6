#include "pack/pairs.h"

#include "base/memory.h"

enum { FIRST_SLOT_BITS = 8 };

void pair_set_grow(struct pair_set *set) {
    set->slot_bits = max_u32(set->slot_bits + 1, FIRST_SLOT_BITS);
    const size_t slot_count = (size_t)1 << set->slot_bits;
    set->pairs = memory_resize(set->pairs, slot_count / 4, sizeof *set->pairs);
    free(set->slots);
    set->slots = memory_zeroed(slot_count, sizeof *set->slots);
    for (uint32_t i = 0; i < set->count; i++) {
        *pair_set_slot(set, set->pairs[i]) = i + 1;
    }
}

void pair_set_free(struct pair_set *set) {
    free(set->pairs);
    free(set->slots);
    *set = (struct pair_set){0};
}
