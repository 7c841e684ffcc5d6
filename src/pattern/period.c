/* A period, for finitely many takes under a rule that does not read `left`, or that never
 * forbids a take and so acts as no limit at all.
 *
 * Let K be the largest take. The row of a pile is decided by the K rows below it, and in the same
 * way for every pile from K up: the same takes are there, and each gives the same limit. That a
 * limit is held to the pile changes nothing, since no winning take exceeds its pile. There are only
 * finitely many windows of K rows, so one must come again, and from then on all repeats (see
 * cycle.c). In misere play, a pile below the smallest take is won without a winning take, which its
 * row does not show. So only the windows above those piles count.
 *
 * Under a constant rule c, the takes need not end, since play never uses one above c.
 *
 * - If a run holds all takes from a to a + c, as an open range does, then a + c + the smallest take
 *   serves as K. Of any c + 1 neighbouring piles, one is lost under the limit c, or else the
 *   highest would have no winning move. So a winning take lies between a and a + c, and no larger
 *   one is ever the smallest. (In misere play, this needs piles from the smallest take up. If c is
 *   below that take, nothing is ever lost, and every row is 0.)
 * - With a named set, larger limits have no period. K is c, or the opening's limit if that is more
 *   and has a bound, and the pattern answers only the limits up to K. */
#include "expr/expr.h"
#include "pattern/methods.h"

static bool suits(const struct game *game) {
    return rule_is_constant(&game->rule) || (takes_upper_bound(&game->takes) != NO_LAST_TAKE &&
                                             (!game->rule_binds || !rule_reads_left(&game->rule)));
}

/* K for listed takes under a constant rule. */
static uint64_t find_window_in_runs(const struct runs *runs, uint64_t constant) {
    const uint32_t largest = runs->items[runs->count - 1].last;
    for (size_t i = 0; i < runs->count; i++) {
        const struct take_run run = runs->items[i];
        const uint64_t window = run.first + constant + runs_smallest(runs);
        if (run.last == NO_LAST_TAKE) {
            return window;
        }
        if (run.last - run.first >= constant) {
            return min_u64(window, largest);
        }
    }
    return largest;
}

static uint64_t find_window(const struct pattern *pattern) {
    const struct game *const game = pattern->game;
    if (!rule_is_constant(&game->rule)) {
        return takes_upper_bound(&game->takes);
    }
    const uint64_t constant = (uint64_t)game_fixed_limit(game);
    if (!takes_have_named_set(&game->takes)) {
        return find_window_in_runs(pattern->takes, constant);
    }
    const int64_t opening = game_opening_range(game, 0).high;
    return max_u64(max_u64(constant, runs_smallest(pattern->takes)),
                   opening != ENDLESS ? (uint64_t)opening : 0);
}

/* The search also ends where the rule could overflow. */
static void prove(struct pattern *pattern, struct effort effort, const struct progress *progress) {
    struct game *const game = pattern->game;
    const uint64_t window = find_window(pattern);
    const uint32_t earliest = game->misere ? runs_smallest(pattern->takes) : 0;
    pattern->sought = effort.period_piles;
    pattern->largest_useful_limit = window;
    pattern->widest_limit = takes_have_named_set(&game->takes) ? window : UINT64_MAX;

    const struct progress stages = {search_progress_report,
                                    &(struct search_progress){progress, effort.period_piles}, NULL};
    struct error overflow;
    for (uint32_t balls = 0; pattern->rows.period == 0;) {
        balls = cycle_next_size(balls, window, effort.period_piles);
        if (balls == 0 || !table_solve(&pattern->table, game, balls, &stages, &overflow)) {
            break;
        }
        const struct sequence rows = {table_smallest_takes(&pattern->table), balls,
                                      (uint32_t)window};
        pattern->rows = cycle_prove(rows, (uint32_t)window, earliest);
    }
    progress_report(progress, PROGRESS_SEARCHING, effort.period_piles, effort.period_piles);
    pattern->kind = pattern->rows.period != 0 ? PATTERN_PERIOD : PATTERN_NONE;
}

static uint64_t smallest_take(const struct pattern *pattern, uint64_t balls, uint64_t limit) {
    return table_winning_take(&pattern->table, (uint32_t)cycle_fold(pattern->rows, balls, 0),
                              held_to(limit, (uint32_t)pattern->largest_useful_limit));
}

static bool take_wins(const struct pattern *pattern, uint64_t take, uint64_t left) {
    return !pattern_wins(pattern, left, pattern_next_limit(pattern, take, left));
}

static uint64_t next_take(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                          uint64_t previous) {
    if (previous == 0) {
        return smallest_take(pattern, balls, limit);
    }
    const struct runs *const runs = pattern->takes;
    for (size_t i = runs_search(runs, held_to(previous, NO_LAST_TAKE)); i < runs->count; i++) {
        const struct take_run run = runs->items[i];
        const uint64_t last = run.last == NO_LAST_TAKE ? limit : min_u64(run.last, limit);
        for (uint64_t take = max_u64(run.first, previous + 1); take <= last; take++) {
            if (take_wins(pattern, take, balls - take)) {
                return take;
            }
        }
    }
    return 0;
}

const struct method period_method = {suits, prove, next_take};
