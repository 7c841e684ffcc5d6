/* Grundy values for long runs of takes. The piles that one run reaches form a window, and the
 * window slides up as the pile grows: with the takes 2 to 5, pile 9 sees the piles 4 to 7, and pile
 * 10 sees 5 to 8. So it is enough to count how often each value occurs in the windows, to add the
 * pile that enters and to drop the one that leaves.
 *
 * The values can be as large as the pile, so a scan for the first absent one would be slow. A tree
 * of bits finds it. A bit at the bottom says that a value is present, and a bit above says that a
 * whole word below is full. */
#include "values/fillers.h"

enum { WORD = 64, LEVELS = 5 };

_Static_assert(MAX_GRUNDY_BALLS < 1U << (6 * LEVELS), "the top level is one word that never fills");

struct value_counts {
    uint32_t *of_value;
    uint64_t *levels[LEVELS];
};

/* The piles from `low` up to but not including `high`. */
struct window {
    uint32_t low;
    uint32_t high;
};

static struct value_counts counts_open(uint32_t largest) {
    struct value_counts counts = {.of_value = memory_zeroed((size_t)largest + 1, sizeof(uint32_t))};
    for (size_t level = 0; level < LEVELS; level++) {
        largest /= WORD;
        counts.levels[level] = memory_zeroed((size_t)largest + 2, sizeof(uint64_t));
    }
    return counts;
}

static void counts_free(const struct value_counts *counts) {
    free(counts->of_value);
    for (size_t level = 0; level < LEVELS; level++) {
        free(counts->levels[level]);
    }
}

static inline void counts_add(const struct value_counts *counts, uint32_t value) {
    bool is_new = counts->of_value[value]++ == 0;
    for (size_t level = 0; is_new && level < LEVELS; level++, value /= WORD) {
        counts->levels[level][value / WORD] |= UINT64_C(1) << value % WORD;
        is_new = counts->levels[level][value / WORD] == UINT64_MAX;
    }
}

static inline void counts_drop(const struct value_counts *counts, uint32_t value) {
    bool is_gone = --counts->of_value[value] == 0;
    for (size_t level = 0; is_gone && level < LEVELS; level++, value /= WORD) {
        is_gone = counts->levels[level][value / WORD] == UINT64_MAX;
        counts->levels[level][value / WORD] &= ~(UINT64_C(1) << value % WORD);
    }
}

/* No value exceeds `bound`, so the levels that lie wholly above it need no look. */
static inline uint32_t counts_first_absent(const struct value_counts *counts, uint32_t bound) {
    size_t level = 1;
    for (; bound >= WORD; bound /= WORD) {
        level++;
    }
    uint32_t value = 0;
    while (level-- > 0) {
        value = value * WORD + (uint32_t)__builtin_ctzll(~counts->levels[level][value]);
    }
    return value;
}

/* The upper end never moves down. The lower end does, if the limit rises faster than the pile. */
static inline void slide(struct window *window, struct window to, const struct value_counts *counts,
                         const uint32_t *values) {
    if (to.low >= window->high) { /* nothing stays, so do not walk through the piles between */
        while (window->low < window->high) {
            counts_drop(counts, values[window->low++]);
        }
        *window = (struct window){to.low, to.low};
    }
    while (window->high < to.high) {
        counts_add(counts, values[window->high++]);
    }
    while (window->low > to.low) {
        counts_add(counts, values[--window->low]);
    }
    while (window->low < to.low) {
        counts_drop(counts, values[window->low++]);
    }
}

void grundy_fill_by_windows(struct grundy *grundy, const struct runs *runs, uint32_t first,
                            const struct progress *progress) {
    const size_t count = runs_up_to(runs, game_largest_limit(grundy->game, grundy->balls));
    struct window *const windows = memory_zeroed(count, sizeof *windows);
    const struct value_counts counts = counts_open(grundy->balls);
    struct pace pace = {progress, "analysing", grundy->balls, 0};
    for (uint32_t balls = first; balls <= grundy->balls; balls++) {
        const uint32_t limit = game_opening_limit(grundy->game, balls);
        for (size_t i = 0; i < count && runs->items[i].first <= balls; i++) {
            const uint32_t high = balls - runs->items[i].first + 1;
            const uint32_t low = min_u32(balls - min_u32(runs->items[i].last, limit), high);
            slide(&windows[i], (struct window){low, high}, &counts, grundy->values);
        }
        grundy->values[balls] = counts_first_absent(&counts, grundy->largest + 1);
        grundy->largest = max_u32(grundy->largest, grundy->values[balls]);
        pace_count(&pace, count + 1, balls);
    }
    counts_free(&counts);
    free(windows);
}
