#include "pack/blocks.h"

#include "base/memory.h"

/* A level of a game's table has about twice the symbols of the one below; a level of noise has
 * their square. So past FEW_SYMBOLS, a level may have only MAX_GROWTH times as many, and one for
 * every ENTRIES_PER_SYMBOL entries. This keeps the search short, and in the cache, on noise. */
enum { FEW_SYMBOLS = 1 << 14, MAX_GROWTH = 4, ENTRIES_PER_SYMBOL = 64 };

uint32_t blocks_length(const struct blocks *blocks, uint32_t level) {
    return (uint32_t)(((uint64_t)blocks->length - 1) >> level) + 1;
}

/* Nothing reads past the array's end, so an odd last symbol may have any partner. One that it
 * has had before adds no new block. */
static uint32_t choose_padding(const struct pair_set *set, uint32_t last) {
    for (uint32_t i = 0; i < set->count; i++) {
        if (set->pairs[i].first == last) {
            return set->pairs[i].second;
        }
    }
    return last;
}

/* Pairs up the top level's symbols, unless that makes more than `most` new ones. */
static void add_level(struct blocks *blocks, uint32_t most) {
    const uint32_t *const below = blocks->top;
    const size_t length = blocks_length(blocks, blocks->height);
    struct pair_set *const set = &blocks->levels[blocks->height + 1];
    uint32_t *const symbols = memory_zeroed((length + 1) / 2, sizeof *symbols);
    for (size_t i = 0; i < length && set->count <= most; i += 2) {
        const uint32_t second = i + 1 < length ? below[i + 1] : choose_padding(set, below[i]);
        symbols[i / 2] = pair_set_number(set, (struct pair){below[i], second});
    }
    if (set->count > most) {
        free(symbols);
        return;
    }
    free(blocks->owned);
    blocks->top = blocks->owned = symbols;
    blocks->height++;
}

void blocks_build(struct blocks *blocks, const uint32_t *values, uint32_t length,
                  uint32_t distinct) {
    *blocks = (struct blocks){.length = length, .top = values};
    for (uint32_t level = 0; blocks->height == level && blocks_length(blocks, level) > 1; level++) {
        const uint32_t by_length = length / ENTRIES_PER_SYMBOL;
        const uint32_t by_growth = distinct > 0 ? distinct * MAX_GROWTH : by_length;
        add_level(blocks, max_u32(FEW_SYMBOLS, min_u32(by_growth, by_length)));
        distinct = blocks->levels[level + 1].count;
    }
}

void blocks_free(struct blocks *blocks) {
    for (uint32_t level = 0; level <= MAX_LEVEL; level++) {
        pair_set_free(&blocks->levels[level]);
    }
    free(blocks->owned);
}

/* Replaces the first `count` symbols by the `2 * count` of the level below, from the back. */
static void split(const struct pair_set *level, uint32_t *symbols, size_t count) {
    while (count-- > 0) {
        const struct pair pair = level->pairs[symbols[count]];
        symbols[2 * count] = pair.first;
        symbols[2 * count + 1] = pair.second;
    }
}

uint32_t *blocks_spell_array(const struct blocks *blocks, uint32_t level) {
    uint32_t *const symbols =
        memory_zeroed((size_t)blocks_length(blocks, level) + 1, sizeof *symbols);
    memcpy(symbols, blocks->top, blocks_length(blocks, blocks->height) * sizeof *symbols);
    for (uint32_t above = blocks->height; above > level; above--) {
        split(&blocks->levels[above], symbols, blocks_length(blocks, above));
    }
    return symbols;
}

uint32_t *blocks_spell_symbols(const struct blocks *blocks, uint32_t level, uint32_t base) {
    const size_t count = blocks->levels[level].count;
    uint32_t *const symbols = memory_zeroed(count << (level - base), sizeof *symbols);
    for (uint32_t i = 0; i < count; i++) {
        symbols[i] = i;
    }
    for (uint32_t above = level; above > base; above--) {
        split(&blocks->levels[above], symbols, count << (level - above));
    }
    return symbols;
}
