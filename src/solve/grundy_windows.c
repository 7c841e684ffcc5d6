/* Grundy values for long runs of takes. The piles that one run reaches form a window, and the
 * window slides up as the pile grows: with the takes 2 to 5, pile 9 sees the piles 4 to 7, and pile
 * 10 sees 5 to 8. So it is enough to count how often each value occurs in the windows, to add the
 * pile that enters and to drop the one that leaves.
 *
 * The values can be as large as the pile, so a scan for the first absent one would be slow. A tree
 * of bits finds it. A bit at the bottom says that a value is present, and a bit above says that a
 * whole word below is full. */
#include "solve/grundy.h"

enum { WORD = 64, LEVELS = 5, STEPS_PER_REPORT = 1 << 20 };

_Static_assert(MAX_GRUNDY_BALLS < 1U << (6 * LEVELS), "the top level is one word that never fills");

struct census {
    uint32_t *counts;
    uint64_t *levels[LEVELS];
};

/* The piles from `low` up to but not including `high`. */
struct window {
    uint32_t low;
    uint32_t high;
};

static bool census_open(struct census *census, uint32_t largest) {
    census->counts = calloc((size_t)largest + 1, sizeof *census->counts);
    bool ok = census->counts != NULL;
    for (size_t level = 0; level < LEVELS; level++) {
        largest /= WORD;
        census->levels[level] = calloc((size_t)largest + 2, sizeof *census->levels[level]);
        ok = ok && census->levels[level] != NULL;
    }
    return ok;
}

static void census_free(const struct census *census) {
    free(census->counts);
    for (size_t level = 0; level < LEVELS; level++) {
        free(census->levels[level]);
    }
}

static inline void census_add(const struct census *census, uint32_t value) {
    bool is_new = census->counts[value]++ == 0;
    for (size_t level = 0; is_new && level < LEVELS; level++, value /= WORD) {
        census->levels[level][value / WORD] |= UINT64_C(1) << value % WORD;
        is_new = census->levels[level][value / WORD] == UINT64_MAX;
    }
}

static inline void census_drop(const struct census *census, uint32_t value) {
    bool is_gone = --census->counts[value] == 0;
    for (size_t level = 0; is_gone && level < LEVELS; level++, value /= WORD) {
        is_gone = census->levels[level][value / WORD] == UINT64_MAX;
        census->levels[level][value / WORD] &= ~(UINT64_C(1) << value % WORD);
    }
}

/* No value exceeds `bound`, so the levels that lie wholly above it need no look. */
static inline uint32_t census_first_absent(const struct census *census, uint32_t bound) {
    size_t level = 1;
    for (; bound >= WORD; bound /= WORD) {
        level++;
    }
    uint32_t value = 0;
    while (level-- > 0) {
        value = value * WORD + (uint32_t)__builtin_ctzll(~census->levels[level][value]);
    }
    return value;
}

/* The upper end never moves down. The lower end does, if the limit rises faster than the pile. */
static inline void slide(struct window *window, struct window to, const struct census *census,
                         const uint32_t *values) {
    if (to.low >= window->high) { /* nothing stays, so do not walk through the piles between */
        while (window->low < window->high) {
            census_drop(census, values[window->low++]);
        }
        *window = (struct window){to.low, to.low};
    }
    while (window->high < to.high) {
        census_add(census, values[window->high++]);
    }
    while (window->low > to.low) {
        census_add(census, values[--window->low]);
    }
    while (window->low < to.low) {
        census_drop(census, values[window->low++]);
    }
}

bool grundy_fill_by_windows(struct grundy *grundy, uint32_t first,
                            const struct progress *progress) {
    const struct runs *const runs = &grundy->game->takes.runs;
    const size_t count = runs_up_to(runs, game_largest_limit(grundy->game, grundy->balls));
    struct window *const windows = calloc(count + 1, sizeof *windows);
    struct census census;
    const bool ok = census_open(&census, grundy->balls) && windows != NULL;
    size_t steps = 0;
    for (uint32_t balls = first; ok && balls <= grundy->balls; balls++) {
        const uint32_t limit = game_pile_limit(grundy->game, balls);
        for (size_t i = 0; i < count && runs->items[i].first <= balls; i++) {
            const uint32_t high = balls - runs->items[i].first + 1;
            const uint32_t low = min_u32(balls - min_u32(runs->items[i].last, limit), high);
            slide(&windows[i], (struct window){low, high}, &census, grundy->values);
        }
        grundy->values[balls] = census_first_absent(&census, grundy->largest + 1);
        grundy->largest = max_u32(grundy->largest, grundy->values[balls]);
        steps += count + 1;
        if (steps >= STEPS_PER_REPORT) {
            progress_report(progress, "analysing", balls, grundy->balls);
            steps = 0;
        }
    }
    census_free(&census);
    free(windows);
    return ok;
}
