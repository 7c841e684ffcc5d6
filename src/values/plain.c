/* A run of takes reaches a stretch of neighbouring piles, so each run costs one question about a
 * stretch, however long it is. */
#include "values/plain.h"

#include "values/max_tree.h"
#include "values/value.h"
#include "values/value_lists.h"

enum { STEPS_PER_REPORT = 1 << 22 };

static void report(const struct progress *progress, size_t *steps, uint32_t balls, uint32_t last) {
    if (++*steps >= STEPS_PER_REPORT) {
        progress_report(progress, "analysing", balls, last);
        *steps = 0;
    }
}

/* The result is forced if all the piles in reach have one value. `same_from` says for each pile how
 * far down the piles have its value. */
bool plain_fill_forced(int32_t *values, const struct game *game, uint32_t last,
                       const struct progress *progress) {
    const struct runs *const runs = &game->takes.runs;
    uint32_t *const same_from = calloc((size_t)last + 1, sizeof *same_from);
    size_t steps = 0;
    for (uint32_t balls = 0; same_from != NULL && balls <= last; balls++) {
        const uint32_t limit = game_pile_limit(game, balls);
        int32_t value = game_can_move(game, balls, limit)
                            ? -values[balls - takes_smallest(&game->takes)]
                            : value_without_moves(VALUE_FORCED, game->misere);
        for (size_t i = 0; value != 0 && i < runs->count && runs->items[i].first <= limit;
             i++, steps++) {
            const uint32_t nearest = balls - runs->items[i].first;
            const uint32_t farthest = balls - min_u32(runs->items[i].last, limit);
            value = values[nearest] == -value && same_from[nearest] <= farthest ? value : 0;
        }
        values[balls] = value;
        same_from[balls] = balls > 0 && values[balls - 1] == value ? same_from[balls - 1] : balls;
        report(progress, &steps, balls, last);
    }
    const bool ok = same_from != NULL;
    free(same_from);
    return ok;
}

/* The tree holds the score of a move to each pile. */
static uint32_t best_of_runs(const struct max_tree *scores, const struct take_run *runs,
                             size_t count, uint32_t balls, uint32_t limit) {
    uint32_t best = 0;
    for (size_t i = 0; i < count; i++) {
        best = max_u32(best, runs[i].first == runs[i].last
                                 ? max_tree_at(scores, balls - runs[i].first)
                                 : max_tree_largest(scores, balls - min_u32(runs[i].last, limit),
                                                    balls - runs[i].first + 1));
    }
    return best;
}

/* Where the runs are many and the values few, it is quicker to ask for each value, the best first.
 */
static uint32_t best_of_lists(const struct value_lists *lists, bool misere, uint32_t balls,
                              uint32_t limit) {
    for (uint32_t turns = misere; turns < lists->count; turns += 2) {
        if (value_lists_reach(lists, balls, limit, turns)) {
            return turns_score(turns, misere);
        }
    }
    for (uint32_t turns = (uint32_t)lists->count; turns-- > 0;) {
        if (turns % 2 != misere && value_lists_reach(lists, balls, limit, turns)) {
            return turns_score(turns, misere);
        }
    }
    return 0;
}

bool plain_fill_turns(int32_t *values, const struct game *game, uint32_t last,
                      const struct progress *progress) {
    const struct runs *const runs = &game->takes.runs;
    const bool has_lists = parity_suits(game, game_largest_limit(game, last));
    struct max_tree scores;
    struct value_lists lists = {0};
    bool ok = max_tree_start(&scores, last, 0) &&
              (!has_lists ||
               value_lists_start(&lists, game, (const uint32_t *)values, last, BY_WIDE_MODULUS));
    size_t steps = 0;
    for (uint32_t balls = 0; ok && balls <= last; balls++) {
        const uint32_t limit = game_pile_limit(game, balls);
        const size_t count = runs_up_to(runs, limit);
        const bool asks_lists = has_lists && value_lists_pay(&lists);
        const uint32_t turns =
            turns_of_score(asks_lists ? best_of_lists(&lists, game->misere, balls, limit)
                                      : best_of_runs(&scores, runs->items, count, balls, limit));
        values[balls] = (int32_t)turns;
        max_tree_set(&scores, balls, turns_score(turns, game->misere));
        ok = !asks_lists || value_lists_add(&lists, balls);
        steps += count;
        report(progress, &steps, balls, last);
    }
    free(scores.nodes);
    value_lists_free(&lists);
    return ok;
}
