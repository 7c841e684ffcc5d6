#include "pack/pack.h"

#include "base/memory.h"
#include "pack/plan.h"

enum { MAX_PALETTE = 1 << 16 }; /* a larger one would need an index as wide as the values */

struct packer {
    struct blocks blocks;
    struct pair_set palette; /* of (value, 0); empty if there are too many values */
    struct chain *chain;     /* filled from its last stage to its first */
    uint32_t stages_left;
    uint32_t level;
    uint32_t *codes; /* what stands for each symbol of `level`, above level 0 */
    uint32_t bits;   /* of those codes */
    bool has_palette;
};

static void find_palette(struct pair_set *palette, const uint32_t *values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (pair_set_number(palette, (struct pair){values[i], 0}) == MAX_PALETTE) {
            pair_set_free(palette);
            return;
        }
    }
}

static uint32_t encode(const struct packer *packer, uint32_t symbol) {
    if (packer->codes != NULL) {
        return packer->codes[symbol];
    }
    return packer->has_palette ? *pair_set_slot(&packer->palette, (struct pair){symbol, 0}) - 1
                               : symbol;
}

/* The chain takes over `symbols`. */
static void add_stage(struct packer *packer, uint32_t *symbols, struct stage stage) {
    for (uint32_t i = 0; i < stage.count; i++) {
        symbols[i] = encode(packer, symbols[i]);
    }
    stage.entries = stage.owned = symbols;
    stage.bits = packer->bits;
    stage.shift = packer->level;
    packer->chain->stages[--packer->stages_left] = stage;
}

static void add_palette(struct packer *packer) {
    const uint32_t count = packer->palette.count;
    uint32_t *const values = memory_zeroed(count, sizeof *values);
    for (uint32_t i = 0; i < count; i++) {
        values[i] = packer->palette.pairs[i].first;
    }
    add_stage(packer, values, (struct stage){.count = count});
    packer->has_palette = true;
    packer->bits = chain_bits_for(count - 1);
}

/* Sets each block's offset, and returns the blocks as one string of `*length`. */
static uint32_t *overlap(const uint32_t *symbols, uint32_t count, uint32_t block, uint32_t *offsets,
                         uint32_t *length) {
    *length = overlap_arrange(symbols, count, block, offsets);
    uint32_t *const string = memory_zeroed(*length, sizeof *string);
    for (size_t i = 0; i < count; i++) {
        memcpy(string + offsets[i], symbols + i * block, block * sizeof *string);
    }
    return string;
}

static void add_cut(struct packer *packer, struct cut cut) {
    const uint32_t count = packer->blocks.levels[cut.level].count;
    const uint32_t span = cut.level - packer->level;
    struct stage stage = {.count = count << span, .span = span, .stride = cut.overlaps ? 0 : span};
    uint32_t *const codes = memory_zeroed(count, sizeof *codes);
    for (uint32_t i = 0; i < count; i++) {
        codes[i] = i;
    }
    uint32_t *symbols = blocks_spell_symbols(&packer->blocks, cut.level, packer->level);
    if (cut.overlaps) {
        uint32_t *const string = overlap(symbols, count, UINT32_C(1) << span, codes, &stage.count);
        free(symbols);
        symbols = string;
    }
    add_stage(packer, symbols, stage);
    free(packer->codes);
    packer->codes = codes;
    packer->level = cut.level;
    packer->bits = chain_bits_for((stage.count - (UINT32_C(1) << span)) >> stage.stride);
}

static void follow(struct packer *packer, const struct plan *plan) {
    packer->chain->stage_count = packer->stages_left = 1 + plan->cut_count + plan->has_palette;
    if (plan->has_palette) {
        add_palette(packer);
    }
    for (uint32_t i = 0; i < plan->cut_count; i++) {
        add_cut(packer, plan->cuts[i]);
    }
    const struct stage first = {.count = blocks_length(&packer->blocks, packer->level)};
    add_stage(packer, blocks_spell_array(&packer->blocks, packer->level), first);
}

static bool holds_only_zeros(const struct stage *stage) {
    uint32_t i = 0;
    while (i < stage->count && stage->entries[i] == 0) {
        i++;
    }
    return i == stage->count;
}

static void drop_first_stage(struct chain *chain) {
    free(chain->stages[0].owned);
    memmove(chain->stages, chain->stages + 1, --chain->stage_count * sizeof *chain->stages);
    chain->stages[chain->stage_count] = (struct stage){0};
}

/* An array that repeats exactly has just one distinct block, so the stages that choose the block
 * hold only zeros. */
static void drop_zeros(struct chain *chain) {
    while (chain->stage_count > 0 && holds_only_zeros(chain->stages)) {
        drop_first_stage(chain);
        if (chain->stage_count == 1 && chain->stages[0].span == 0) { /* a palette of one value */
            chain->constant = chain->stages[0].entries[0];
            drop_first_stage(chain);
        }
    }
}

struct chain pack_array(const uint32_t *values, uint32_t count, const struct progress *progress) {
    struct chain chain = {0};
    struct packer packer = {.chain = &chain, .bits = chain_bits_for_all(values, count)};
    progress_report(progress, "packing", 0, 1);
    find_palette(&packer.palette, values, count);
    blocks_build(&packer.blocks, values, count, packer.palette.count);
    const struct plan plan =
        plan_choose(&packer.blocks, packer.bits, packer.palette.count, progress);
    follow(&packer, &plan);
    drop_zeros(&chain);
    progress_report(progress, "packing", 1, 1);
    blocks_free(&packer.blocks);
    pair_set_free(&packer.palette);
    free(packer.codes);
    return chain;
}
