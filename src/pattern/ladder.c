/* A ladder, where every size is allowed, and the limit h depends on the pile alone and rises by 0
 * or 1 from each pile to the next.
 *
 * A move wins exactly when it leaves a pile that is lost under its own limit. These piles are the
 * terms, and the first is 0. The lowest pile that n can reach is n - h(n), which never falls. So
 * the piles above a term x reach it up to some pile, and are won. The next reaches neither x nor
 * anything lower, and is the next term: the least n > x with n - h(n) > x. A search finds it, and
 * if there is none, the ladder ends. If h stops rising at K, then once a term is reached from K
 * above it, each further term is K + 1 above the last, and the table has that period.
 *
 * In misere play a pile without a move is won. As h never falls, those are the piles from 0 up to
 * some pile. The next pile can move only to them, so it is the first term. Every larger pile has a
 * move too, and so is lost exactly if it cannot reach a term, as above.
 *
 * Where h is affine, (b*n + c)/d, there is a shortcut. Without the rounding, n - h(n) > x says
 * that (d - b)*n > d*x + c, and to hold h between 0 and n changes neither side's verdict. If d > b,
 * this gives the next term at once. Under `left/2` it is 2x + 1, which makes 0, 1, 3, 7, 15..., or
 * in misere play 2, 5, 11, 23... Otherwise a larger n does not help, so the next term is the first
 * pile in question or there is none. That holds for a steeper limit too, so every affine rule that
 * rises has a ladder. Under `left` it ends at 0. */
#include "pattern/ladder.h"

#include "base/vector.h"
#include "pattern/methods.h"

bool ladder_is_endless(const struct game *game) {
    const struct growth *const growth = &game->growth;
    return !growth->has_affine || growth->affine.pile_factor < growth->denominator;
}

struct cycle ladder_cycle(const struct game *game) {
    const struct growth *const growth = &game->growth;
    const uint64_t most = (uint64_t)growth->affine.constant;
    return growth->has_affine && growth->affine.pile_factor == 0
               ? (struct cycle){max_u64(growth->affine_start, most), most + 1}
               : (struct cycle){0};
}

/* The pile from which the limit is affine. If it never is, this is past every pile that matters. */
static uint64_t affine_start(const struct game *game) {
    return game->growth.has_affine ? game->growth.affine_start : MAX_PILE + 1;
}

static bool allows_a_take(const struct game *game, uint64_t balls, uint64_t unused) {
    (void)unused;
    return ladder_limit(game, balls) > 0;
}

static bool cannot_reach(const struct game *game, uint64_t balls, uint64_t term) {
    return balls - ladder_limit(game, balls) > term;
}

/* The least pile from `first` to before `end` that passes a test which every larger pile passes
 * too, or else `end`. The steps double and then halve, so a pile that is close to `first` is found
 * quickly. */
static uint64_t search(const struct game *game, uint64_t first, uint64_t end,
                       bool (*passes)(const struct game *game, uint64_t balls, uint64_t term),
                       uint64_t term) {
    uint64_t step = 1;
    for (; first + step <= end && !passes(game, first + step - 1, term); step *= 2) {
        first += step;
    }
    while ((step /= 2) > 0) {
        first += first + step <= end && !passes(game, first + step - 1, term) ? step : 0;
    }
    return min_u64(first, end);
}

/* Where the limit is affine, it is 0 as long as b*n + c < d. */
uint64_t ladder_last_stuck_pile(const struct game *game) {
    const struct growth *const growth = &game->growth;
    if (allows_a_take(game, affine_start(game), 0)) {
        return search(game, 1, affine_start(game), allows_a_take, 0) - 1;
    }
    if (growth->affine.constant >= growth->denominator) {
        return 0;
    }
    return ((uint64_t)growth->denominator - 1 - (uint64_t)growth->affine.constant) /
           (uint64_t)growth->affine.pile_factor;
}

uint64_t ladder_next_term_by_affine(const struct game *game, uint64_t term) {
    const struct growth *const growth = &game->growth;
    const struct affine bound = {0, growth->denominator, growth->affine.constant};
    const int64_t slack = growth->denominator - growth->affine.pile_factor;
    return max_u64(affine_wide_value(&bound, slack, 0, term, MAX_PILE), term) + 1;
}

uint64_t ladder_next_term(const struct game *game, uint64_t term) {
    uint64_t first = term + 1;
    if (first < affine_start(game)) {
        first += ladder_limit(game, first); /* no larger pile has a smaller limit */
        first = search(game, first, affine_start(game), cannot_reach, term);
    }
    if (first < affine_start(game) || !game->growth.has_affine) {
        return first;
    }
    if (ladder_is_endless(game)) {
        return max_u64(ladder_next_term_by_affine(game, term), first);
    }
    return cannot_reach(game, first, term) ? first : 0;
}

static void prove(struct pattern *pattern, struct effort effort, const struct progress *progress) {
    (void)progress;
    const struct game *const game = pattern->game;
    const uint64_t period = ladder_cycle(game).period;
    const uint64_t last_stuck = ladder_last_stuck_pile(game);
    pattern->kind = PATTERN_LADDER;
    uint64_t term = game->misere ? min_u64(last_stuck, MAX_PILE) + 1 : 0;
    while (pattern_add_term(pattern, term, effort)) {
        if (period != 0 && !cannot_reach(game, term + period - 1, term)) {
            pattern->kind = PATTERN_PERIOD;
            pattern->rows = (struct cycle){term + 1, period};
            pattern->largest_useful_limit = period;
            return;
        }
        term = term < last_stuck ? term + 1 : ladder_next_term(game, term);
        if (term == 0) {
            return;
        }
    }
}

uint64_t ladder_term_from(const struct pattern *ladder, uint64_t balls) {
    const struct cycle rows = ladder->rows;
    if (rows.period != 0 && balls >= rows.preperiod) {
        return balls + rows.period - 1 - (balls - rows.preperiod) % rows.period;
    }
    const size_t below = count_below_u64(ladder->terms, ladder->term_count, balls);
    return below < ladder->term_count ? ladder->terms[below] : UINT64_MAX;
}

static uint64_t next_take(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                          uint64_t previous) {
    if (pattern->term_count == 0 || balls - previous <= pattern->terms[0]) {
        return 0;
    }
    const uint64_t most_left = balls - previous - 1;
    const uint64_t term = pattern_largest_term(pattern, most_left);
    const uint64_t past_term =
        pattern->rows.period != 0 ? (most_left - term) % pattern->rows.period : most_left - term;
    const uint64_t take = previous + 1 + past_term;
    return take <= limit ? take : 0;
}

const struct method ladder_method = {game_has_ladder, prove, next_take};
