#include "values/sum.h"

#include "base/vector.h"

/* A search of the sorted piles costs about as much as trying LONG_RUN takes, and sorting them as
 * much as trying each pile SORTING_COST times. */
enum { LONG_RUN = 64, SORTING_COST = 16 };

bool sum_solve(struct sum *sum, struct game *game, uint32_t balls, uint32_t limit,
               const struct progress *progress, struct error *error) {
    sum->game = game;
    if (!game_reach(game, balls, progress, error)) {
        return false;
    }
    if (game_is_plain(game)) {
        grundy_solve(&sum->by_pile, game, balls, progress);
        sum->tally = tally_open(VALUE_GRUNDY, false, sum->by_pile.largest);
    } else {
        table_fill(&sum->table, game, balls, progress);
        cells_solve(&sum->cells, &sum->table, VALUE_GRUNDY, limit, progress);
    }
    return true;
}

void sum_free(struct sum *sum) {
    cells_free(&sum->cells);
    table_free(&sum->table);
    grundy_free(&sum->by_pile);
    free(sum->tally.reached);
    free(sum->starts);
    free(sum->sorted);
}

static bool is_by_pile(const struct sum *sum) {
    return sum->by_pile.values != NULL;
}

static uint32_t value_after(const struct sum *sum, struct move move) {
    return is_by_pile(sum) ? sum->by_pile.values[move.left]
                           : (uint32_t)cells_after(&sum->cells, move);
}

uint32_t sum_value(struct sum *sum, uint32_t balls, uint32_t limit) {
    if (!is_by_pile(sum)) {
        return (uint32_t)cells_at(&sum->cells, balls, limit);
    }
    const uint32_t largest = min_u32(takes_upper_bound(&sum->game->takes), balls);
    if (min_u32(limit, largest) == min_u32(game_opening_limit(sum->game, balls), largest)) {
        return sum->by_pile.values[balls];
    }
    tally_restart(&sum->tally);
    struct move move;
    for (struct moves moves = moves_of(sum->game, balls, limit); moves_next(&moves, &move);) {
        tally_add(&sum->tally, (int32_t)value_after(sum, move));
    }
    return (uint32_t)sum->tally.value;
}

/* A counting sort. */
static void sort_piles(struct sum *sum) {
    const struct grundy *const grundy = &sum->by_pile;
    uint32_t *const starts = memory_zeroed((size_t)grundy->largest + 2, sizeof *starts);
    sum->sorted = memory_zeroed((size_t)grundy->balls + 1, sizeof *sum->sorted);
    for (uint32_t balls = 0; balls <= grundy->balls; balls++) {
        starts[grundy->values[balls]]++;
    }
    for (uint32_t value = 1; value <= grundy->largest + 1; value++) {
        starts[value] += starts[value - 1];
    }
    for (uint32_t balls = grundy->balls + 1; balls-- > 0;) {
        sum->sorted[--starts[grundy->values[balls]]] = balls;
    }
    sum->starts = starts;
}

/* The smallest take of the run that leaves a pile with this value, or 0. A few piles are searched
 * take by take. For many large ones, as in a contest's input, it pays to sort the piles by value
 * once. */
static uint32_t search_run(struct sum *sum, uint32_t balls, struct take_run run, uint32_t value) {
    const bool is_long = run.last - run.first >= LONG_RUN;
    if (sum->starts == NULL && sum->tried > SORTING_COST * (uint64_t)sum->by_pile.balls) {
        sort_piles(sum);
    }
    if (is_long && sum->starts != NULL) {
        const uint32_t *const piles = &sum->sorted[sum->starts[value]];
        const size_t count =
            count_below(piles, sum->starts[value + 1] - sum->starts[value], balls - run.first + 1);
        return count > 0 && balls - piles[count - 1] <= run.last ? balls - piles[count - 1] : 0;
    }
    uint32_t take = run.first;
    while (take <= run.last && sum->by_pile.values[balls - take] != value) {
        take++;
    }
    sum->tried += is_long ? take - run.first : 0;
    return take <= run.last ? take : 0;
}

static uint32_t search_runs(struct sum *sum, const struct runs *runs, uint32_t balls, uint32_t most,
                            uint32_t value, uint32_t previous) {
    uint32_t take = 0;
    for (size_t i = runs_search(runs, previous + 1);
         take == 0 && previous < most && i < runs->count && runs->items[i].first <= most; i++) {
        const struct take_run run = {max_u32(runs->items[i].first, previous + 1),
                                     min_u32(runs->items[i].last, most)};
        take = search_run(sum, balls, run, value);
    }
    return take;
}

uint32_t sum_next_take(struct sum *sum, uint32_t balls, uint32_t limit, uint64_t value,
                       uint32_t previous) {
    const struct runs *const runs = takes_fixed(&sum->game->takes);
    if (runs != NULL && is_by_pile(sum)) {
        return value <= sum->by_pile.largest
                   ? search_runs(sum, runs, balls, min_u32(limit, balls), (uint32_t)value, previous)
                   : 0;
    }
    struct move move;
    for (struct moves moves = moves_above(sum->game, balls, limit, previous);
         moves_next(&moves, &move);) {
        if (value_after(sum, move) == value) {
            return move.take;
        }
    }
    return 0;
}
