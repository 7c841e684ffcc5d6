/* An array seen as aligned blocks of 2, 4, 8... entries, with equal blocks sharing one number.
 *
 * The symbols of level 0 are the array's values. A symbol of level k + 1 is the number of a
 * distinct pair of level k, so it stands for a block of 2^(k + 1) entries. */
#pragma once

#include "pack/pairs.h"

enum { MAX_LEVEL = 32 };

struct blocks {
    struct pair_set levels[MAX_LEVEL + 1]; /* level 0 is unused */
    uint32_t height;                       /* the highest level */
    uint32_t length;                       /* of the array */
    const uint32_t *top;                   /* the array in symbols of the highest level */
    uint32_t *owned;
};

/* Stops below the first level at which the array looks like noise. `distinct` counts its values,
 * or is 0 for very many. */
void blocks_build(struct blocks *blocks, const uint32_t *values, uint32_t length,
                  uint32_t distinct);
void blocks_free(struct blocks *blocks);

/* How many symbols of `level` spell the array. */
uint32_t blocks_length(const struct blocks *blocks, uint32_t level);

/* The array in symbols of `level`. The caller frees it. */
uint32_t *blocks_spell_array(const struct blocks *blocks, uint32_t level);

/* Each symbol of `level` in turn, in symbols of the lower level `base`. As blocks_spell_array. */
uint32_t *blocks_spell_symbols(const struct blocks *blocks, uint32_t level, uint32_t base);
