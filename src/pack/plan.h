/* Chooses a small chain of stages for an array. For pack.c, which builds it. */
#ifndef BALLTAB_PACK_PLAN_H
#define BALLTAB_PACK_PLAN_H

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

/* `palette_size` is 0 if there can be no palette. Returns false if memory runs out. */
bool plan_choose(struct plan *plan, const struct blocks *blocks, uint32_t value_bits,
                 uint32_t palette_size, const struct progress *progress);

#endif
