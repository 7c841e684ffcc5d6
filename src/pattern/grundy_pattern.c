/* Under "take 1 to k", a pile reaches the k piles below it. If each of those has its remainder by
 * k + 1 as its value, only the pile's own remainder is missing, so that is its value too. Nim is
 * the case in which k exceeds every pile.
 *
 * In any other plain game whose players can never take more than some K, the K values below a pile
 * decide its own, and none exceeds K. So they repeat, and cycle.c proves it. With the takes 1, 3
 * and 4 the values have the period 7, and a pile of 10^18 has the same value and moves as a pile
 * of 8. */
#include "pattern/grundy_pattern.h"

#include "base/number.h"

void grundy_pattern_seek_period(struct grundy_pattern *grundy, struct game *game, uint32_t piles,
                                const struct progress *progress) {
    const int64_t most = game->has_limits ? game_fixed_limit(game) : game_take_range(game).high;
    grundy->must_repeat =
        game_is_subtraction(game) && most != ENDLESS && takes_condition(&game->takes) == NULL;
    grundy->modulus = pattern_modulus(game);
    grundy->cycle = (struct cycle){0, grundy->modulus};
    if (game_is_nim(game)) {
        grundy->modulus = MAX_PILE + 1;
    }

    struct grundy *const solved = &grundy->sum.by_pile;
    const uint64_t window = max_u64((uint64_t)most, 1);
    const struct progress stages = {search_progress_report,
                                    &(struct search_progress){progress, piles}, NULL};
    struct error overflow;
    for (uint32_t balls = 0; grundy->must_repeat && grundy->cycle.period == 0;) {
        balls = cycle_next_size(balls, window, piles);
        if (balls == 0 || !game_reach(game, balls, NULL, &overflow)) {
            break;
        }
        grundy_solve(solved, game, balls, &stages);
        grundy->cycle =
            cycle_prove((struct sequence){solved->values, balls, UINT32_MAX}, (uint32_t)window, 0);
    }
    progress_report(progress, PROGRESS_SEARCHING, piles, piles);
}

uint64_t grundy_pattern_of_pile(const struct grundy_pattern *grundy, uint64_t balls) {
    if (grundy->cycle.period != 0) {
        balls = cycle_fold(grundy->cycle, balls, 0);
    }
    return grundy->modulus != 0 ? balls : grundy->sum.by_pile.values[balls];
}

static bool refuse(const struct grundy_pattern *grundy, struct error *error) {
    const struct grouped most = number_grouped(MAX_GRUNDY_BALLS);
    if (grundy->cycle.period != 0) {
        return FAIL(error,
                    "a limit so large needs the Grundy values of more than %s piles; give a "
                    "smaller limit, or none",
                    most.text);
    }
    return FAIL(error, "%s, so they stop at %s balls; use smaller piles",
                grundy->must_repeat ? "the period of this game's Grundy values is too long to prove"
                                    : "this game's Grundy values have no proved period",
                most.text);
}

bool grundy_pattern_solve(struct grundy_pattern *grundy, struct game *game, uint64_t balls,
                          uint64_t limit, const struct progress *progress, struct error *error) {
    grundy->largest_take = (uint64_t)game_take_range(game).high;
    if (!game_is_plain(game)) {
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
    if (grundy->modulus != 0) {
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
    if (grundy->modulus == 0) {
        return sum_value(&grundy->sum, fold(grundy, balls), held_to(limit, MAX_BALLS));
    }
    /* The takes reach the values below the pile's remainder, down to 0, and then the others from
     * the top down. */
    const uint64_t most = min_u64(limit, grundy->largest_take);
    const uint64_t remainder = balls % grundy->modulus;
    return most >= grundy->modulus ? grundy->modulus : most >= remainder ? remainder : 0;
}

uint64_t grundy_pattern_next_take(struct grundy_pattern *grundy, uint64_t balls, uint64_t limit,
                                  uint64_t value, uint64_t previous) {
    if (grundy->modulus == 0) {
        return sum_next_take(&grundy->sum, fold(grundy, balls), held_to(limit, MAX_BALLS), value,
                             (uint32_t)previous);
    }
    if (value >= grundy->modulus || balls - previous <= value) {
        return 0;
    }
    const uint64_t take = previous + (balls - previous - value - 1) % grundy->modulus + 1;
    return take <= min_u64(limit, grundy->largest_take) ? take : 0;
}
