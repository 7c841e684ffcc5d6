#include "pack/chain.h"

#include "base/util.h"

struct chain chain_flat(const uint32_t *values, uint32_t count) {
    const struct stage stage = {
        .entries = values, .count = count, .bits = max_u32(chain_bits_for_all(values, count), 8)};
    return (struct chain){.stages = {stage}, .stage_count = 1};
}

void chain_free(struct chain *chain) {
    for (uint32_t i = 0; i < MAX_STAGES; i++) {
        free(chain->stages[i].owned);
    }
    *chain = (struct chain){0};
}

uint64_t chain_bytes(const struct chain *chain) {
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < chain->stage_count; i++) {
        bytes += chain_bytes_for(chain->stages[i].count, chain->stages[i].bits);
    }
    return bytes;
}

uint32_t chain_bits_for(uint32_t largest) {
    uint32_t bits = 1;
    while (bits < 32 && largest >> bits != 0) {
        bits *= 2;
    }
    return bits;
}

uint32_t chain_bits_for_all(const uint32_t *values, uint32_t count) {
    uint32_t used_bits = 0;
    for (uint32_t i = 0; i < count; i++) {
        used_bits |= values[i];
    }
    return chain_bits_for(used_bits);
}

uint64_t chain_bytes_for(uint64_t count, uint32_t bits) {
    return (count * bits + 7) / 8;
}
