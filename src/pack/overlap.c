/* The greedy shortest superstring: for each overlap from the longest down, join every block that
 * has no successor to the first block without a predecessor that starts as it ends.
 *
 * Each round looks only at the loose ends, through rolling hashes that lose one symbol a round.
 * The hashes only propose; symbols decide, in the order of the blocks. So the result does not
 * depend on the hash function. */
#include "pack/plan.h"

#include "base/memory.h"

#define NONE UINT32_MAX
#define BASE UINT64_C(0x9E3779B97F4A7C15)
#define BASE_INVERSE UINT64_C(0xF1DE83E19937733D)
_Static_assert((BASE * BASE_INVERSE) == 1, "multiplying by the inverse undoes the base");

struct block {
    uint32_t next; /* or NONE */
    uint32_t overlap;
    uint32_t far_end; /* for a block at one end of a chain, the block at the other */
    bool has_previous;
};

/* The start of a block with no predecessor, or the end of one with no successor. */
struct loose_end {
    uint64_t hash; /* of as many symbols as the round's overlap */
    uint32_t block;
    uint32_t same_hash; /* for a start, the next start with this hash, or NONE */
};

struct slot {
    uint64_t hash;
    uint32_t start; /* the first with this hash that is still loose, or NONE */
    uint32_t round; /* the slot is empty unless this is the current overlap */
};

struct work {
    const uint32_t *symbols;
    uint32_t length;
    struct block *blocks;
    struct loose_end *starts;
    struct loose_end *ends;
    uint32_t chains; /* how many there are of each */
    struct slot *slots;
};

static const uint32_t *symbols_of(const struct work *work, uint32_t block) {
    return work->symbols + (size_t)block * work->length;
}

static uint32_t slot_bits_for(uint32_t chains) {
    uint32_t bits = 1;
    while (UINT32_C(1) << (bits - 1) < chains) {
        bits++;
    }
    return bits;
}

static struct slot *find_slot(const struct work *work, uint32_t bits, uint64_t hash,
                              uint32_t overlap) {
    size_t at = (size_t)(hash * BASE >> (64 - bits));
    while (work->slots[at].round == overlap && work->slots[at].hash != hash) {
        at = (at + 1) & (((size_t)1 << bits) - 1);
    }
    return &work->slots[at];
}

/* Joins `block` to the first start in the list at `link` that fits and closes no cycle. */
static void join(const struct work *work, uint32_t block, uint32_t *link, uint32_t overlap) {
    struct block *const blocks = work->blocks;
    const uint32_t *const end = symbols_of(work, block) + work->length - overlap;
    for (; *link != NONE; link = &work->starts[*link].same_hash) {
        const uint32_t next = work->starts[*link].block;
        const uint32_t first = blocks[block].far_end;
        if (next != first && memcmp(end, symbols_of(work, next), overlap * sizeof *end) == 0) {
            const uint32_t last = blocks[next].far_end;
            blocks[block].next = next;
            blocks[block].overlap = overlap;
            blocks[next].has_previous = true;
            blocks[first].far_end = last;
            blocks[last].far_end = first;
            *link = work->starts[*link].same_hash;
            return;
        }
    }
}

static void join_all(const struct work *work, uint32_t overlap) {
    const uint32_t bits = slot_bits_for(work->chains);
    for (uint32_t i = work->chains; i-- > 0;) {
        struct slot *const slot = find_slot(work, bits, work->starts[i].hash, overlap);
        work->starts[i].same_hash = slot->round == overlap ? slot->start : NONE;
        *slot = (struct slot){work->starts[i].hash, i, overlap};
    }
    for (uint32_t i = 0; i < work->chains; i++) {
        struct slot *const slot = find_slot(work, bits, work->ends[i].hash, overlap);
        if (slot->round == overlap) {
            join(work, work->ends[i].block, &slot->start, overlap);
        }
    }
}

/* Drops the ends that are no longer loose, and cuts the others to `overlap` symbols. `weight` is
 * BASE to the power `overlap`, the weight of the first symbol of an end before the cut. */
static void shorten(struct work *work, uint32_t overlap, uint64_t weight) {
    uint32_t starts = 0;
    uint32_t ends = 0;
    for (uint32_t i = 0; i < work->chains; i++) {
        struct loose_end start = work->starts[i];
        struct loose_end end = work->ends[i];
        if (!work->blocks[start.block].has_previous) {
            start.hash = (start.hash - symbols_of(work, start.block)[overlap]) * BASE_INVERSE;
            work->starts[starts++] = start;
        }
        if (work->blocks[end.block].next == NONE) {
            end.hash -= symbols_of(work, end.block)[work->length - overlap - 1] * weight;
            work->ends[ends++] = end;
        }
    }
    work->chains = starts;
}

static void make_chains(struct work *work) {
    for (uint32_t block = 0; block < work->chains; block++) {
        uint64_t hash = 0;
        for (uint32_t i = 0; i < work->length; i++) {
            hash = hash * BASE + symbols_of(work, block)[i];
        }
        work->blocks[block] = (struct block){.next = NONE, .far_end = block};
        work->starts[block] = work->ends[block] = (struct loose_end){hash, block, NONE};
    }
    uint64_t weight = 1;
    for (uint32_t i = 0; i < work->length; i++) {
        weight *= BASE;
    }
    for (uint32_t overlap = work->length - 1; overlap > 0; overlap--) {
        weight *= BASE_INVERSE;
        shorten(work, overlap, weight);
        join_all(work, overlap);
    }
}

uint32_t overlap_arrange(const uint32_t *symbols, uint32_t count, uint32_t length,
                         uint32_t *offsets) {
    struct work work = {.symbols = symbols,
                        .length = length,
                        .blocks = memory_zeroed(count, sizeof *work.blocks),
                        .starts = memory_zeroed(count, sizeof *work.starts),
                        .ends = memory_zeroed(count, sizeof *work.ends),
                        .chains = count,
                        .slots =
                            memory_zeroed((size_t)1 << slot_bits_for(count), sizeof *work.slots)};
    uint32_t total = 0;
    make_chains(&work);
    for (uint32_t first = 0; first < count; first++) {
        uint32_t block = work.blocks[first].has_previous ? NONE : first;
        for (; block != NONE; block = work.blocks[block].next) {
            offsets[block] = total;
            total += length - work.blocks[block].overlap;
        }
    }
    free(work.blocks);
    free(work.starts);
    free(work.ends);
    free(work.slots);
    return total;
}
