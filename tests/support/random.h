/* Seeded random numbers, the same on every platform. */
#pragma once

#include <stdint.h>

/* A number from 0 to `bound` - 1. Any seed will do as the first state. */
static inline uint32_t random_below(uint64_t *state, uint64_t bound) {
    *state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = (*state ^ *state >> 31) * UINT64_C(0xD6E8FEB86659FD93);
    mixed = (mixed ^ mixed >> 29) * UINT64_C(0xCA5A826395121157);
    return (uint32_t)((mixed >> 32) % bound);
}
