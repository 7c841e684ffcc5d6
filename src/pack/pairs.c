#include "pack/pairs.h"

#include "base/util.h"

enum { FIRST_SLOT_BITS = 8 };

bool pair_set_grow(struct pair_set *set) {
    const uint32_t bits = max_u32(set->slot_bits + 1, FIRST_SLOT_BITS);
    const size_t slot_count = (size_t)1 << bits;
    struct pair *const pairs = realloc(set->pairs, slot_count / 4 * sizeof *pairs);
    if (pairs == NULL) {
        return false;
    }
    set->pairs = pairs;
    uint32_t *const slots = calloc(slot_count, sizeof *slots);
    if (slots == NULL) {
        return false;
    }
    free(set->slots);
    set->slots = slots;
    set->slot_bits = bits;
    for (uint32_t i = 0; i < set->count; i++) {
        *pair_set_slot(set, pairs[i]) = i + 1;
    }
    return true;
}

void pair_set_free(struct pair_set *set) {
    free(set->pairs);
    free(set->slots);
    *set = (struct pair_set){0};
}
