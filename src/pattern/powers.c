/* The takes 1, K, K*K and so on, under no limit. If no further take leads from one losing pile to
 * another, adding it leaves the losing piles as they were.
 *
 * For an odd K, start with the take 1 alone, under which the even piles lose. Every power is odd,
 * so none leads from an even pile to another, and the period is 2.
 *
 * For an even K, start with the takes 1 and K, and divide by K + 1. A take of 1 lowers the
 * remainder by one, and a take of K raises it by one, where 0 follows K. Call the remainders
 * 0, 2... K - 2 losing. No two of them are neighbours, so no take leads from one to another. An odd
 * remainder reaches one by taking 1, and the remainder K by taking K. So these piles do lose. As K
 * is one less than K + 1, every power of K has the remainder 1 or K, and so moves as one of the two
 * takes does.
 *
 * The smallest winning take is thus 1 or K. In misere play, set one ball aside and play normally on
 * the rest; the take 1 is always there to take that ball. */
#include "pattern/methods.h"

static bool suits(const struct game *game) {
    return takes_base_of_powers(&game->takes) != 0 && !game->rule_binds;
}

/* Whoever lists a period goes through all its piles, so one that is longer than a search could have
 * found is not offered. */
static void prove(struct pattern *pattern, struct effort effort, const struct progress *progress) {
    (void)progress;
    pattern->power_base = takes_base_of_powers(&pattern->game->takes);
    const uint32_t period = pattern->power_base % 2 == 1 ? 2 : pattern->power_base + 1;
    if (period > max_u32(effort.period_piles, QUICK_PILES)) {
        pattern->is_too_long = period <= MAX_PERIOD_PILES;
        return;
    }
    pattern->kind = PATTERN_PERIOD;
    pattern->rows = (struct cycle){pattern->game->misere, period};
    pattern->largest_useful_limit = period - 1;
}

static uint64_t next_take(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                          uint64_t previous) {
    const uint64_t base = pattern->power_base;
    const uint64_t rest = balls - min_u64(balls, pattern->game->misere);
    const uint64_t most = min_u64(limit, rest);
    for (uint64_t take = 1; take <= most; take = take <= most / base ? take * base : most + 1) {
        const uint64_t remainder = (rest - take) % pattern->rows.period;
        if (take > previous && remainder % 2 == 0 && remainder != base) {
            return take;
        }
    }
    return 0;
}

const struct method powers_method = {suits, prove, next_take};
