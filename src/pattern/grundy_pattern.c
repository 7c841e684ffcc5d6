/* Chooses where a game's Grundy values come from, and answers by that method.
 *
 * Under "take 1 to k", a pile reaches the k piles below it. If each of those has its remainder by
 * k + 1 as its value, only the pile's own remainder is missing, so that is its value too.
 *
 * In any other plain game whose players can never take more than some K, the K values below a pile
 * decide its own, and none exceeds K. So they repeat, and cycle.c proves it. With the takes 1, 3
 * and 4 the values have the period 7, and a pile of 10^18 has the same value and moves as a pile
 * of 8. Under a ladder's limit that stops rising, the same holds from where it stops. */
#include "pattern/grundy_pattern.h"

#include "base/number.h"
#include "pattern/ladder.h"

void grundy_pattern_seek_period(struct grundy_pattern *grundy, struct game *game, uint32_t piles,
                                const struct progress *progress) {
    const struct cycle ladder = ladder_cycle(game);
    int64_t most = game->has_limits ? game_fixed_limit(game) : game_take_range(game).high;
    most = ladder.period != 0 ? (int64_t)ladder.period - 1 : most;
    grundy->must_repeat = ladder.period != 0 || (game_is_subtraction(game) && most != ENDLESS &&
                                                 takes_condition(&game->takes) == NULL);
    grundy->game = game;
    grundy->cycle = (struct cycle){0, pattern_modulus(game)};
    grundy->method = grundy->cycle.period != 0 ? GRUNDY_BY_REMAINDER
                     : game_is_nim(game)       ? GRUNDY_BY_PILE
                                               : GRUNDY_BY_TABLE;

    struct grundy *const solved = &grundy->sum.by_pile;
    const uint64_t window = max_u64((uint64_t)most, 1);
    const struct progress stages = {search_progress_report,
                                    &(struct search_progress){progress, piles}, NULL};
    struct error overflow;
    memory_name_work("seeking the period of this game's Grundy values");
    for (uint32_t balls = 0; grundy->must_repeat && grundy->cycle.period == 0;) {
        balls = cycle_next_size(balls, window, piles);
        if (balls == 0 || !game_reach(game, balls, NULL, &overflow)) {
            break;
        }
        grundy_solve(solved, game, balls, &stages);
        grundy->cycle = cycle_prove((struct sequence){solved->values, balls, UINT32_MAX},
                                    (uint32_t)window, held_to(ladder.preperiod, MAX_BALLS));
    }
    memory_name_work(NULL);
    progress_report(progress, PROGRESS_SEARCHING, piles, piles);
}

uint64_t grundy_pattern_of_pile(const struct grundy_pattern *grundy, uint64_t balls) {
    if (grundy->cycle.period != 0) {
        balls = cycle_fold(grundy->cycle, balls, 0);
    }
    return grundy->method == GRUNDY_BY_TABLE ? grundy->sum.by_pile.values[balls] : balls;
}

static bool refuse(const struct grundy_pattern *grundy, struct error *error) {
    const struct grouped most = number_grouped(MAX_GRUNDY_BALLS);
    if (grundy->cycle.period != 0) {
        return FAIL(error,
                    "a limit so large needs the Grundy values of more than %s piles; give a "
                    "smaller limit, or none",
                    most.text);
    }
    if (ladder_has_values(grundy->game)) {
        return FAIL(
            error,
            "this game's ladder has more than %s terms below the largest pile; use smaller piles",
            number_grouped(MAX_TERMS).text);
    }
    return FAIL(error, "%s, so they stop at %s balls; use smaller piles",
                grundy->must_repeat ? "the period of this game's Grundy values is too long to prove"
                                    : "this game's Grundy values have no proved period",
                most.text);
}

/* The recurrence costs its steps for each pile of the sum, and the table one step for each ball. */
static bool prefers_ladder(const struct game *game, size_t count, uint64_t balls) {
    if (!ladder_has_values(game)) {
        return false;
    }
    const uint64_t steps = ladder_count_steps(game, balls);
    return steps <= MAX_TERMS && (balls > MAX_GRUNDY_BALLS || count * steps <= balls);
}

bool grundy_pattern_solve(struct grundy_pattern *grundy, struct game *game, size_t count,
                          uint64_t balls, uint64_t limit, const struct progress *progress,
                          struct error *error) {
    grundy->game = game;
    grundy->largest_take = (uint64_t)game_take_range(game).high;
    if (prefers_ladder(game, count, balls)) {
        grundy->method = GRUNDY_BY_LADDER;
    } else if (!game_is_plain(game)) {
        const uint32_t most = cells_most_balls(game, VALUE_GRUNDY, OPENINGS_ONLY);
        if (balls > most) {
            return FAIL(error, "Grundy values stop at %s balls in this game; use smaller piles",
                        number_grouped(most).text);
        }
    } else {
        const uint64_t piles =
            balls <= MAX_GRUNDY_BALLS ? balls / SEARCHED_SHARE : MAX_GRUNDY_BALLS;
        grundy_pattern_seek_period(grundy, game, (uint32_t)piles, progress);
    }
    if (grundy->method != GRUNDY_BY_TABLE) {
        return true;
    }
    if (grundy->cycle.period != 0) {
        const uint64_t margin = grundy->cycle.preperiod + min_u64(limit, grundy->largest_take);
        grundy->margin = held_to(margin, MAX_GRUNDY_BALLS);
        balls = min_u64(balls, margin + grundy->cycle.period);
    }
    return balls <= MAX_GRUNDY_BALLS ? sum_solve(&grundy->sum, game, (uint32_t)balls,
                                                 held_to(limit, (uint32_t)balls), progress, error)
                                     : refuse(grundy, error);
}

void grundy_pattern_free(struct grundy_pattern *grundy) {
    sum_free(&grundy->sum);
}

static uint32_t fold(const struct grundy_pattern *grundy, uint64_t balls) {
    return (uint32_t)(grundy->cycle.period != 0 ? cycle_fold(grundy->cycle, balls, grundy->margin)
                                                : balls);
}

uint64_t grundy_pattern_value(struct grundy_pattern *grundy, uint64_t balls, uint64_t limit) {
    if (grundy->method == GRUNDY_BY_TABLE) {
        return sum_value(&grundy->sum, fold(grundy, balls), held_to(limit, MAX_BALLS));
    }
    if (grundy->method == GRUNDY_BY_LADDER) {
        return ladder_value(grundy->game, balls, limit);
    }
    if (grundy->method == GRUNDY_BY_PILE) { /* only the whole pile reaches the value 0 */
        return limit == balls ? balls : 0;
    }
    /* The takes reach the values below the pile's remainder, down to 0, and then the others from
     * the top down. */
    const uint64_t most = min_u64(limit, grundy->largest_take);
    const uint64_t remainder = balls % grundy->cycle.period;
    return most >= grundy->cycle.period ? grundy->cycle.period : most >= remainder ? remainder : 0;
}

uint64_t grundy_pattern_next_take(struct grundy_pattern *grundy, uint64_t balls, uint64_t limit,
                                  uint64_t value, uint64_t previous) {
    if (grundy->method == GRUNDY_BY_LADDER) {
        return ladder_next_take(grundy->game, balls, limit, value, previous);
    }
    if (grundy->method == GRUNDY_BY_TABLE) {
        return sum_next_take(&grundy->sum, fold(grundy, balls), held_to(limit, MAX_BALLS), value,
                             (uint32_t)previous);
    }
    if (grundy->method == GRUNDY_BY_PILE) {
        return value < balls - previous && balls - value <= limit ? balls - value : 0;
    }
    if (value >= grundy->cycle.period || balls - previous <= value) {
        return 0;
    }
    const uint64_t take = previous + (balls - previous - value - 1) % grundy->cycle.period + 1;
    return take <= min_u64(limit, grundy->largest_take) ? take : 0;
}
