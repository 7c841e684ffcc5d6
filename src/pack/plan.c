/* A search over the levels at which to cut. It drops a plan that is already larger than the best,
 * which loses nothing. It also gives up on wide blocks that look unpromising, and takes the greedy
 * overlap as it comes, so it is a heuristic and may miss the smallest chain.
 *
 * Whether a stage numbers its blocks or overlaps them, the stage above holds one code for each of
 * the same symbols; only the codes' width differs. So a stage's length depends on just its two
 * levels, and each overlap is worked out once, when some plan first needs it. */
#include "pack/plan.h"

#include "base/memory.h"

/* A block has at most 2^MAX_SPAN entries. The search for overlaps looks at no more symbols at a
 * time than the array has, nor than MAX_OVERLAP_SYMBOLS. */
enum { MAX_SPAN = 12, MAX_OVERLAP_SYMBOLS = 1 << 23 };

struct search {
    const struct blocks *blocks;
    const struct progress *progress;
    uint32_t overlapped[MAX_LEVEL + 1][MAX_SPAN + 1]; /* lengths by level and span; 0 if unknown */
    struct plan best;
    uint32_t steps; /* for progress: the spans of the lowest stage that have been tried */
};

static uint32_t overlapped_length(struct search *search, uint32_t level, uint32_t span) {
    uint32_t *const length = &search->overlapped[level][span];
    if (*length == 0) {
        const uint32_t count = search->blocks->levels[level].count;
        uint32_t *const symbols = blocks_spell_symbols(search->blocks, level, level - span);
        uint32_t *const offsets = memory_zeroed(count, sizeof *offsets);
        *length = overlap_arrange(symbols, count, UINT32_C(1) << span, offsets);
        free(symbols);
        free(offsets);
        progress_report(search->progress, "packing", search->steps, 2 * MAX_SPAN + 1);
    }
    return *length;
}

static uint32_t stages_below_top(const struct plan *plan) {
    return plan->cut_count + plan->has_palette;
}

static struct plan with_cut(struct plan plan, struct cut cut, uint64_t bytes) {
    plan.cuts[plan.cut_count++] = cut;
    plan.bytes += bytes;
    return plan;
}

/* Tries every way to finish `plan`, which leaves the symbols of `base` to be stored in `bits`. */
static void extend(struct search *search, struct plan plan, uint32_t base, uint32_t bits) {
    const struct blocks *const blocks = search->blocks;
    const uint64_t total = plan.bytes + chain_bytes_for(blocks_length(blocks, base), bits);
    if (total < search->best.bytes || (total == search->best.bytes &&
                                       stages_below_top(&plan) < stages_below_top(&search->best))) {
        search->best = plan;
        search->best.bytes = total;
    }
    if (stages_below_top(&plan) == MAX_STAGES - 1 || plan.bytes >= search->best.bytes) {
        return;
    }
    for (uint32_t span = 1; span <= MAX_SPAN && base + span <= blocks->height; span++) {
        const uint32_t level = base + span;
        const uint32_t count = blocks->levels[level].count;
        const uint32_t block = UINT32_C(1) << span;
        const uint64_t symbols = (uint64_t)count * block;
        search->steps += base == 0;
        extend(search, with_cut(plan, (struct cut){level, false}, chain_bytes_for(symbols, bits)),
               level, chain_bits_for(count - 1));

        /* Working out an overlap is costly. Skip it if even the shortest possible string, in
         * which each block adds just one entry, could not beat the best plan. */
        const uint64_t least = plan.bytes + chain_bytes_for(count + block - 1, bits);
        if (least < search->best.bytes && symbols <= MAX_OVERLAP_SYMBOLS) {
            const uint32_t length = overlapped_length(search, level, span);
            extend(search, with_cut(plan, (struct cut){level, true}, chain_bytes_for(length, bits)),
                   level, chain_bits_for(length - block));
            /* If the distinct blocks of this width, overlapped, are still more than three quarters
             * as long as the array, then the array hardly repeats. Every wider block contains
             * these blocks, so a wider cut would store at least as much. Stop widening. */
            if (length > blocks_length(blocks, base) / 4 * 3) {
                break;
            }
        }
    }
}

struct plan plan_choose(const struct blocks *blocks, uint32_t value_bits, uint32_t palette_size,
                        const struct progress *progress) {
    struct search search = {.blocks = blocks, .progress = progress, .best.bytes = UINT64_MAX};
    if (palette_size > 0 && chain_bits_for(palette_size - 1) < value_bits) {
        const struct plan with_palette = {.has_palette = true,
                                          .bytes = chain_bytes_for(palette_size, value_bits)};
        extend(&search, with_palette, 0, chain_bits_for(palette_size - 1));
    }
    extend(&search, (struct plan){0}, 0, value_bits);
    return search.best;
}
