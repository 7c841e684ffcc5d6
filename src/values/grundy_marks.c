/* Grundy values for scattered takes: mark the value of every pile that a pile can move to, and find
 * the first value without a mark.
 *
 * Done pile by pile, each take would read from another part of memory. So a block of piles is
 * marked together. One take then reads neighbouring values, one for each pile of the block. That
 * works for a take that is allowed throughout the block, and that is large enough to leave the
 * block. The few other takes are marked as each pile has its turn. */

#include "base/vector.h"
#include "values/fillers.h"

enum { BLOCK = 128 };

/* The values for a take are fetched this many takes before their turn, a cache line at a time. */
enum { FETCH_AHEAD = 4, VALUES_PER_LINE = 16 };

/* For one value, whether each pile of the block can move to it. */
struct marks {
    bool of_pile[BLOCK];
};

struct marking {
    struct grundy *grundy;
    struct vector takes;
    struct marks *by_value; /* no value exceeds the number of takes */
};

static struct vector list_takes(const struct runs *runs, uint32_t most) {
    struct vector takes = {0};
    for (size_t i = 0; i < runs->count && runs->items[i].first <= most; i++) {
        for (uint32_t take = runs->items[i].first; take <= min_u32(runs->items[i].last, most);
             take++) {
            vector_add(&takes, take);
        }
    }
    return takes;
}

static void mark_block(struct marks *restrict by_value, const uint32_t *restrict values,
                       const uint32_t *later) {
    for (size_t line = 0; line < BLOCK; line += VALUES_PER_LINE) {
        __builtin_prefetch(&later[line]);
        for (size_t i = line; i < line + VALUES_PER_LINE; i++) {
            by_value[values[i]].of_pile[i] = true;
        }
    }
}

/* Marks the takes from index `from` on, as long as they are at most `most`. */
static void mark_pile(const struct marking *marking, uint32_t balls, size_t place, size_t from,
                      uint32_t most) {
    const struct vector takes = marking->takes;
    const uint32_t *const values = marking->grundy->values;
    for (size_t i = from; i < takes.count && takes.items[i] <= most; i++) {
        marking->by_value[values[balls - takes.items[i]]].of_pile[place] = true;
    }
}

/* Returns how many takes it marked for the whole block. */
static size_t fill_block(const struct marking *marking, uint32_t start, uint32_t count) {
    struct grundy *const grundy = marking->grundy;
    const struct vector takes = marking->takes;
    uint32_t limits[BLOCK];
    uint32_t shared_limit = start;
    for (uint32_t i = 0; i < count; i++) {
        limits[i] = game_opening_limit(grundy->game, start + i);
        shared_limit = min_u32(shared_limit, limits[i]);
    }
    size_t next = 0;
    for (; next < takes.count && (takes.items[next] < BLOCK || takes.items[next] <= shared_limit);
         next++) {
        if (takes.items[next] >= BLOCK) {
            const uint32_t later =
                next + FETCH_AHEAD < takes.count ? takes.items[next + FETCH_AHEAD] : start;
            mark_block(marking->by_value, &grundy->values[start - takes.items[next]],
                       &grundy->values[start - min_u32(later, start)]);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        mark_pile(marking, start + i, i, 0, min_u32(limits[i], BLOCK - 1));
        mark_pile(marking, start + i, i, next, limits[i]);
        uint32_t value = 0;
        while (marking->by_value[value].of_pile[i]) {
            value++;
        }
        grundy->values[start + i] = value;
        grundy->largest = max_u32(grundy->largest, value);
    }
    memset(marking->by_value, 0, ((size_t)grundy->largest + 1) * sizeof *marking->by_value);
    return next;
}

void grundy_fill_by_marks(struct grundy *grundy, const struct runs *runs, uint32_t first,
                          const struct progress *progress) {
    const struct vector takes = list_takes(runs, game_largest_limit(grundy->game, grundy->balls));
    const struct marking marking = {grundy, takes,
                                    memory_zeroed(takes.count + 1, sizeof(struct marks))};
    struct pace pace = {progress, "analysing", grundy->balls, 0};
    for (uint32_t start = first; start <= grundy->balls; start += BLOCK) {
        const size_t marked =
            fill_block(&marking, start, min_u32(BLOCK, grundy->balls + 1 - start));
        pace_count(&pace, BLOCK * (marked + 1), start);
    }
    free(takes.items);
    free(marking.by_value);
}
