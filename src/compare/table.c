/* The file streams past, and its last pile is not known until it ends. To solve ahead on a guess
 * could cost many times what the file needs. So claims past the table wait in a queue, and the
 * table grows to the largest pile among them when the queue is long enough to be worth the step. */
#include "compare/table.h"

enum { LEAST_QUEUE = 4096, PILES_FOR_EACH_CLAIM = 8, MOST_KEPT_LIMIT = 1 << 24 };

struct table_comparison table_comparison_start(struct game *game, const struct progress *progress) {
    return (struct table_comparison){.game = game,
                                     .progress = progress,
                                     .piles = coverage_start(MAX_BALLS),
                                     .limits = coverage_start(MOST_KEPT_LIMIT),
                                     .fits_takes = true};
}

void table_comparison_require(struct table_comparison *comparison, uint32_t balls) {
    comparison->required = balls + 1;
}

static void add_difference(struct table_comparison *comparison, struct difference difference) {
    if (comparison->differences < MAX_KEPT) {
        comparison->first_differences[comparison->differences] = difference;
    }
    comparison->differences++;
    comparison->differs_in_two_columns |=
        difference.claim.column != comparison->first_differences[0].claim.column;
}

static void judge(struct table_comparison *comparison, const struct claim *claim) {
    const uint32_t balls = claim->balls;
    const struct subject subject = claim->subject;
    int64_t truth = 0;
    if (subject.role == ROLE_SUMMARY) {
        truth = summary_of(&comparison->table, balls).values[subject.summary];
    } else if (subject.role == ROLE_OPENING) {
        truth = cells_opening(&comparison->values[subject.value], balls);
    } else {
        coverage_add(&comparison->limits, subject.limit);
        truth = table_wins(&comparison->table, balls, held_to(subject.limit, balls));
    }
    comparison->fits_takes = comparison->fits_takes && subject.role == ROLE_GRID &&
                             claim->value == table_take_wins(&comparison->table, balls,
                                                             held_to(subject.limit, UINT32_MAX));
    if (claim->value != truth) {
        add_difference(comparison, (struct difference){*claim, truth});
    }
}

static bool judge_queue(struct table_comparison *comparison, struct error *error) {
    const uint32_t balls = comparison->largest_claimed;
    /* A small step is part of reading the file, and has no progress of its own. */
    const struct progress *const progress =
        balls / 2 > comparison->table.balls ? comparison->progress : NULL;
    bool ok = table_solve(&comparison->table, comparison->game, balls, progress, error);
    for (enum value value = 0; ok && value < VALUE_COUNT; value++) {
        ok = !comparison->has_value[value] ||
             cells_admit(comparison->game, value, balls, OPENINGS_ONLY, error);
        if (ok && comparison->has_value[value]) {
            cells_solve(&comparison->values[value], &comparison->table, value, OPENINGS_ONLY,
                        progress);
        }
    }
    for (size_t i = 0; ok && i < comparison->queued; i++) {
        judge(comparison, &comparison->queue[i]);
    }
    comparison->queued = 0;
    return ok;
}

/* Refuses a pile while its line can still be named. */
static bool admit(struct table_comparison *comparison, const struct claim *claim,
                  struct error *error) {
    if (claim->balls > comparison->admitted) {
        const uint32_t ahead = min_u32(2 * claim->balls, MAX_BALLS);
        comparison->admitted = game_admits(comparison->game, ahead, error) ? ahead : claim->balls;
        if (!game_admits(comparison->game, claim->balls, error)) {
            return false;
        }
    }
    if (claim->subject.role != ROLE_OPENING) {
        return true;
    }
    comparison->has_value[claim->subject.value] = true;
    return cells_admit(comparison->game, claim->subject.value, claim->balls, OPENINGS_ONLY, error);
}

/* Forced, turns and Grundy values may be solved afresh at each step, so with those a step at least
 * doubles the table, and a table that takes quadratic time is solved just once. */
static uint32_t longest_queue(const struct table_comparison *comparison) {
    const bool *const has = comparison->has_value;
    const uint32_t balls = comparison->table.balls;
    const uint32_t least =
        has[VALUE_FORCED] || has[VALUE_TURNS] || has[VALUE_GRUNDY]
            ? max_u32(VALUE_COUNT * MAX_QUADRATIC_BALLS, min_u32(balls, MAX_ANALYSED_BALLS))
            : LEAST_QUEUE;
    return max_u32(least, balls / PILES_FOR_EACH_CLAIM);
}

static bool can_judge(const struct table_comparison *comparison, const struct claim *claim) {
    const bool lacks_value = claim->subject.role == ROLE_OPENING &&
                             comparison->values[claim->subject.value].table == NULL;
    return comparison->queued == 0 && !lacks_value && comparison->table.game != NULL &&
           claim->balls <= comparison->table.balls;
}

static bool add_claim(void *context, const struct claim *claim, struct error *error) {
    struct table_comparison *const comparison = context;
    if (!admit(comparison, claim, error)) {
        return false;
    }
    comparison->cells++;
    comparison->largest_claimed = max_u32(comparison->largest_claimed, claim->balls);
    if (can_judge(comparison, claim)) {
        judge(comparison, claim);
        return true;
    }
    comparison->queue = memory_grow(comparison->queue, comparison->queued,
                                    &comparison->queue_capacity, sizeof *claim);
    comparison->queue[comparison->queued++] = *claim;
    return comparison->queued < longest_queue(comparison) || judge_queue(comparison, error);
}

static void add_pile(void *context, uint32_t balls) {
    struct table_comparison *const comparison = context;
    coverage_add(&comparison->piles, balls);
}

static void add_unchecked(void *context, size_t column, const char *label) {
    struct table_comparison *const comparison = context;
    if (comparison->unchecked < MAX_KEPT) {
        comparison->first_unchecked[comparison->unchecked] =
            (struct unchecked_column){column, error_excerpt(label)};
    }
    comparison->unchecked++;
}

struct table_listener table_comparison_listener(struct table_comparison *comparison) {
    return (struct table_listener){add_claim, add_pile, add_unchecked, comparison};
}

bool table_comparison_finish(struct table_comparison *comparison, struct error *error) {
    if (comparison->queued > 0 && !judge_queue(comparison, error)) {
        return false;
    }
    for (uint32_t balls = 0; balls < comparison->required; balls++) {
        if (!coverage_has(&comparison->piles, balls) && comparison->missing++ < MAX_KEPT) {
            comparison->first_missing[comparison->missing - 1] = balls;
        }
    }
    return true;
}

void table_comparison_free(struct table_comparison *comparison) {
    for (enum value value = 0; value < VALUE_COUNT; value++) {
        cells_free(&comparison->values[value]);
    }
    table_free(&comparison->table);
    free(comparison->queue);
    free(comparison->piles.bits);
    free(comparison->limits.bits);
}
