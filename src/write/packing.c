#include "write/packing.h"

#include "base/util.h"

struct packing packing_flat(const uint32_t *values, uint32_t count) {
    const struct stage stage = {
        .entries = values, .count = count, .bits = max_u32(packing_bits_for_all(values, count), 8)};
    return (struct packing){.stages = {stage}, .stage_count = 1};
}

void packing_free(struct packing *packing) {
    for (uint32_t i = 0; i < MAX_STAGES; i++) {
        free(packing->stages[i].owned);
    }
    *packing = (struct packing){0};
}

uint64_t packing_bytes(const struct packing *packing) {
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < packing->stage_count; i++) {
        bytes += packing_bytes_for(packing->stages[i].count, packing->stages[i].bits);
    }
    return bytes;
}

uint32_t packing_bits_for(uint32_t largest) {
    uint32_t bits = 1;
    while (bits < 32 && largest >> bits != 0) {
        bits *= 2;
    }
    return bits;
}

uint32_t packing_bits_for_all(const uint32_t *values, uint32_t count) {
    uint32_t used_bits = 0;
    for (uint32_t i = 0; i < count; i++) {
        used_bits |= values[i];
    }
    return packing_bits_for(used_bits);
}

uint64_t packing_bytes_for(uint64_t count, uint32_t bits) {
    return (count * bits + 7) / 8;
}
