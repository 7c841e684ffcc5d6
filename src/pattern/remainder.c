/* "Take 1 to k", however it is spelled. Its period is known without a table, so k may be huge.
 *
 * Whatever the opponent takes from a multiple of k + 1, the reply can make the two takes add up to
 * k + 1. So a move wins exactly when it leaves such a multiple. With k = 3, the pile 14 is won by
 * taking 2, and under a limit of 6 or more also by taking 6, if that is an allowed take.
 *
 * In misere play whoever must take the last ball loses. Set that ball aside, and it is normal play
 * on the rest. This needs k to be at least 1, so that the last ball can be taken. */
#include "pattern/methods.h"

uint64_t pattern_modulus(const struct game *game) {
    const int64_t most = game_fixed_limit(game);
    const bool has_no_gap = takes_include_all(&game->takes, takes_upper_bound(&game->takes));
    return most >= 0 && most != ENDLESS && has_no_gap ? (uint64_t)most + 1 : 0;
}

static bool suits(const struct game *game) {
    return pattern_modulus(game) > game->misere;
}

static uint64_t largest_take(const struct game *game) {
    return (uint64_t)game_take_range(game).high;
}

static void prove(struct pattern *pattern, struct effort effort, const struct progress *progress) {
    (void)effort;
    (void)progress;
    const struct game *const game = pattern->game;
    pattern->kind = PATTERN_PERIOD;
    pattern->rows = (struct cycle){1U + game->misere, pattern_modulus(game)};
    pattern->largest_useful_limit = min_u64(pattern->rows.period, largest_take(game));
}

static uint64_t next_take(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                          uint64_t previous) {
    const uint64_t rest = balls - min_u64(balls, pattern->game->misere) - previous;
    if (rest == 0) {
        return 0;
    }
    const uint64_t take = previous + (rest - 1) % pattern->rows.period + 1;
    return take <= min_u64(limit, largest_take(pattern->game)) ? take : 0;
}

const struct method remainder_method = {suits, prove, next_take};
