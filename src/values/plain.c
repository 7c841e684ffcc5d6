/* Forced results and turns in a plain game, where each pile has one value. With one fixed set of
 * takes, a run of takes reaches a stretch of neighbouring piles. So each run costs one question
 * about a stretch, however long it is. */
#include "values/fillers.h"
#include "values/max_tree.h"
#include "values/tally.h"
#include "values/value_lists.h"

uint32_t plain_fill_by_moves(int32_t *values, enum value kind, const struct game *game,
                             uint32_t first, uint32_t last, const struct progress *progress) {
    struct pace pace = {progress, "analysing", last, 0};
    struct tally tally = tally_open(kind, game->misere, last);
    int32_t largest = 0;
    for (uint32_t balls = first; balls <= last; balls++) {
        const uint32_t limit = game_opening_limit(game, balls);
        struct take_search found = {0};
        tally_restart(&tally);
        do {
            takes_search(&game->takes, balls, limit, &found);
            if (found.block.bits != 0) {
                tally_add_block(&tally, &values[balls - found.block.first], found.block.bits);
            }
        } while (found.block.bits != 0 && !tally_is_final(&tally));
        values[balls] = tally.value;
        largest = tally.value > largest ? tally.value : largest;
        pace_count(&pace, STEPS_PER_BLOCK + found.passed / WORD_BITS, balls);
    }
    free(tally.reached);
    return (uint32_t)largest;
}

/* The result is forced if all the piles in reach have one value. `same_from` says for each pile how
 * far down the piles have its value. */
static void fill_forced(int32_t *values, const struct game *game, const struct runs *runs,
                        uint32_t last, const struct progress *progress) {
    struct pace pace = {progress, "analysing", last, 0};
    uint32_t *const same_from = memory_zeroed((size_t)last + 1, sizeof *same_from);
    for (uint32_t balls = 0; balls <= last; balls++) {
        const uint32_t limit = game_opening_limit(game, balls);
        int32_t value = runs_smallest(runs) <= limit
                            ? -values[balls - runs_smallest(runs)]
                            : value_without_moves(VALUE_FORCED, game->misere);
        size_t i = 0;
        for (; value != 0 && i < runs->count && runs->items[i].first <= limit; i++) {
            const uint32_t nearest = balls - runs->items[i].first;
            const uint32_t farthest = balls - min_u32(runs->items[i].last, limit);
            value = values[nearest] == -value && same_from[nearest] <= farthest ? value : 0;
        }
        values[balls] = value;
        same_from[balls] = balls > 0 && values[balls - 1] == value ? same_from[balls - 1] : balls;
        pace_count(&pace, i + 1, balls);
    }
    free(same_from);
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

/* With many runs and few values, it is quicker to ask for each value in turn, the best first. */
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

static void fill_turns(int32_t *values, const struct game *game, const struct runs *runs,
                       uint32_t last, const struct progress *progress) {
    struct pace pace = {progress, "analysing", last, 0};
    const bool has_lists = parity_suits(runs, game_largest_limit(game, last));
    const struct max_tree scores = max_tree_start(last, 0);
    struct value_lists lists =
        value_lists_start(game, runs, (const uint32_t *)values, last, BY_WIDE_MODULUS);
    for (uint32_t balls = 0; balls <= last; balls++) {
        const uint32_t limit = game_opening_limit(game, balls);
        const size_t count = runs_up_to(runs, limit);
        const bool asks_lists = has_lists && value_lists_pay(&lists);
        const uint32_t turns =
            turns_of_score(asks_lists ? best_of_lists(&lists, game->misere, balls, limit)
                                      : best_of_runs(&scores, runs->items, count, balls, limit));
        values[balls] = (int32_t)turns;
        max_tree_set(&scores, balls, turns_score(turns, game->misere));
        if (asks_lists) {
            value_lists_add(&lists, balls);
        }
        pace_count(&pace, count + 1, balls);
    }
    free(scores.nodes);
    value_lists_free(&lists);
}

void plain_fill(int32_t *values, enum value kind, const struct game *game, uint32_t last,
                const struct progress *progress) {
    const struct runs *const runs = takes_fixed(&game->takes);
    if (runs != NULL) {
        (kind == VALUE_TURNS ? fill_turns : fill_forced)(values, game, runs, last, progress);
    } else {
        plain_fill_by_moves(values, kind, game, 0, last, progress);
    }
    progress_report(progress, "analysing", last, last);
}
