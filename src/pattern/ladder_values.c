/* The Grundy values of a plain game with every size allowed, in which the limit h rises by 0 or 1
 * from each pile to the next. The result is Levine's, in "Fractal sequences and restricted Nim"
 * (2006). Under `left/2` the values are 0, 0, 1, 0, 2, 1, 3, 0, 4, 2, 5...
 *
 * The piles from n - h(n) to n have the values 0 to h(n), each once. That is true of the pile 0.
 * Let it be true of n - 1. If h rises at n, then n reaches just those piles, and has the next
 * value, which is h(n). If not, then n reaches all but the lowest of them, and has the value that
 * it misses:
 *
 *     g(n) = h(n) where h rises,  and otherwise  g(n) = g(n - h(n) - 1).
 *
 * Either way it is true of n too. So a value first occurs at the first pile that has it as its
 * limit, and recurs at each first pile that cannot reach the one before. That is the step from one
 * term of a ladder to the next, and the terms themselves are the piles of the value 0. */
#include "pattern/grundy_pattern.h"

#include "pattern/ladder.h"

bool ladder_has_values(const struct game *game) {
    return game->has_limits && game_is_plain(game) && game->growth.is_gentle;
}

/* Once the limit has stopped rising, each step goes a whole period, so they are all taken at once.
 * This is how far down such steps lead from `balls`, without going below `least`. */
static uint64_t whole_periods(const struct game *game, uint64_t least, uint64_t balls) {
    const struct cycle cycle = ladder_cycle(game);
    return cycle.period != 0 ? balls - cycle_fold(cycle, balls, least) : 0;
}

uint64_t ladder_count_steps(const struct game *game, uint64_t balls) {
    uint64_t steps = 1;
    balls -= whole_periods(game, 0, balls);
    for (uint64_t term = ladder_last_stuck_pile(game); term < balls && steps <= MAX_TERMS;
         steps++) {
        term = ladder_next_term(game, term);
        term = term != 0 ? term : balls;
    }
    return steps;
}

/* The smallest value of the piles from `first` to `last`. Of those at which h rises, the lowest has
 * the smallest. From each of the others to the next, n - h(n) - 1 goes up by one, so they have the
 * values of a range of smaller piles. */
static uint64_t smallest_value(const struct game *game, uint64_t first, uint64_t last) {
    uint64_t smallest = UINT64_MAX;
    const uint64_t skipped = whole_periods(game, 0, first);
    first -= skipped;
    for (uint64_t end = last + 1 - skipped; first < end;) {
        if (ladder_limit(game, first) == 0) {
            return 0;
        }
        const uint64_t limit_before = ladder_limit(game, first - 1);
        const uint64_t last_limit = ladder_limit(game, end - 1);
        smallest = limit_before < last_limit ? min_u64(smallest, limit_before + 1) : smallest;
        first -= 1 + limit_before;
        end -= 1 + last_limit;
    }
    return smallest;
}

/* A smaller limit than the pile's own also misses the values of the piles that it cannot reach. A
 * larger one reaches the pile's own value too, if any smaller pile has it, and then misses none. */
uint64_t ladder_value(const struct game *game, uint64_t balls, uint64_t limit) {
    const uint64_t own_limit = ladder_limit(game, balls);
    if (limit > own_limit) {
        return ladder_limit(game, balls - 1) + 1;
    }
    const uint64_t value = smallest_value(game, balls, balls);
    return limit < own_limit
               ? min_u64(value, smallest_value(game, balls - own_limit, balls - limit - 1))
               : value;
}

/* The largest pile up to `most` that has this value, which must not exceed that pile's limit. */
static uint64_t find_pile(const struct game *game, uint64_t value, uint64_t most) {
    uint64_t pile = value > 0 ? most : min_u64(ladder_last_stuck_pile(game), most);
    for (uint64_t step = UINT64_C(1) << 59; value > 0 && step > 0; step /= 2) {
        pile -= step < pile && ladder_limit(game, pile - step) >= value ? step : 0;
    }
    for (uint64_t next = 0; (next = ladder_next_term(game, pile)) != 0 && next <= most;) {
        pile = next >= ladder_cycle(game).preperiod ? next + whole_periods(game, next, most) : next;
    }
    return pile;
}

uint64_t ladder_next_take(const struct game *game, uint64_t balls, uint64_t limit, uint64_t value,
                          uint64_t previous) {
    const uint64_t above = balls - previous;
    if (above == 0 || value > ladder_limit(game, above - 1)) {
        return 0;
    }
    const uint64_t left =
        previous == 0 ? find_pile(game, value, above - 1) : above - ladder_limit(game, above) - 1;
    return balls - left <= limit ? balls - left : 0;
}
