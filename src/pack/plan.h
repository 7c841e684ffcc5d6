/* Chooses a small chain of stages for an array. For pack.c, which builds it. */
#pragma once

#include "base/progress.h"
#include "pack/blocks.h"
#include "pack/chain.h"

/* A stage that holds each symbol of `level` as a block of the previous cut's symbols. */
struct cut {
    uint32_t level;
    bool overlaps;
};

/* From the values upward. The array in symbols of the last cut is the first stage to be read. */
struct plan {
    bool has_palette;
    struct cut cuts[MAX_STAGES - 1];
    uint32_t cut_count;
    uint64_t bytes;
};

/* `palette_size` is 0 if there can be no palette. */
struct plan plan_choose(const struct blocks *blocks, uint32_t value_bits, uint32_t palette_size,
                        const struct progress *progress);

/* Lays blocks of one length into a short string that holds each of them. `symbols` holds `count`
 * distinct blocks of `length`, one after another. Sets where each block starts, and returns the
 * string's length. Takes time in proportion to `count * length` at most. */
uint32_t overlap_arrange(const uint32_t *symbols, uint32_t count, uint32_t length,
                         uint32_t *offsets);
