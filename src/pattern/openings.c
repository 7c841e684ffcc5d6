/* The rows of a game may repeat while its openings do not, as under `--opening balls%3`. But no
 * limit above the pattern's largest useful limit changes who wins. So if the opening's limit, held
 * to that, is the same for all piles from some pile on, the openings repeat from there with the
 * rows' period. Their smallest period divides that one. */
#include "pattern/openings.h"

#include "pattern/ladder.h"
#include "pattern/solved_game.h"

/* openings_prove_quickly solves for no more than about this many steps. */
enum { QUICK_STEPS = 1 << 27 };

static bool opener_wins(const struct openings *openings, uint64_t balls) {
    if (openings->cycle.period != 0) {
        balls = cycle_fold(openings->cycle, balls, 0);
    }
    if (openings->value == VALUE_GRUNDY) {
        return grundy_pattern_of_pile(&openings->grundy, balls) != 0;
    }
    return solved_game_opener_wins(solved_game_of(&openings->pattern), balls);
}

/* Seeks a pile from which every opening has the same limit in effect: either it is one fixed
 * number, or it is so large that no winning take is out of reach. Returns 0 if none is found. */
static uint64_t find_settled_pile(const struct pattern *pattern, uint64_t most) {
    const uint64_t useful = pattern->largest_useful_limit;
    if ((uint64_t)game_opening_range(pattern->game, 0).high > pattern->widest_limit) {
        return 0;
    }
    for (uint64_t balls = useful; balls <= 2 * most; balls *= 2) {
        const struct range limits = game_opening_range(pattern->game, balls);
        if (min_u64((uint64_t)limits.low, useful) == min_u64((uint64_t)limits.high, useful)) {
            return balls;
        }
    }
    return 0;
}

static bool has_period(const struct openings *openings, struct cycle known, uint64_t period) {
    for (uint64_t balls = known.preperiod; balls + period < known.preperiod + known.period;
         balls++) {
        if (opener_wins(openings, balls) != opener_wins(openings, balls + period)) {
            return false;
        }
    }
    return true;
}

/* Divides the period by each of its prime factors that it can spare, and then lowers
 * the preperiod. */
static struct cycle shrink(const struct openings *openings, struct cycle cycle) {
    for (uint64_t factor = 2, rest = cycle.period; rest > 1;) {
        if (rest % factor != 0) {
            factor = factor * factor > rest ? rest : factor + 1;
            continue;
        }
        rest /= factor;
        cycle.period /= has_period(openings, cycle, cycle.period / factor) ? factor : 1;
    }
    while (cycle.preperiod > 0 && opener_wins(openings, cycle.preperiod - 1) ==
                                      opener_wins(openings, cycle.preperiod - 1 + cycle.period)) {
        cycle.preperiod--;
    }
    return cycle;
}

/* The gaps between a ladder's terms grow up to the period, and each period then has one term. So
 * the terms repeat from just above the last one that a smaller gap follows. In misere play, the
 * piles below the first term are like a gap too. */
static struct cycle find_cycle_of_terms(const struct pattern *ladder) {
    const struct cycle rows = ladder->rows;
    const size_t count = ladder->term_count;
    const uint64_t after_gap = rows.preperiod - min_u64(rows.period, rows.preperiod);
    return (struct cycle){count > 1 ? ladder->terms[count - 2] + 1 : after_gap, rows.period};
}

static void derive_period(struct openings *openings, uint32_t longest) {
    const struct pattern *const pattern = &openings->pattern;
    const bool is_ladder = pattern->method == METHOD_LADDER;
    openings->kind = is_ladder ? PATTERN_LADDER : PATTERN_NONE;
    if (openings->modulus != 0) { /* the period may be too long to walk through */
        openings->cycle = (struct cycle){0, pattern->rows.period};
    } else if (openings_lose_at_terms(openings)) {
        openings->cycle = find_cycle_of_terms(pattern);
    } else if (is_ladder && pattern->rows.preperiod + pattern->rows.period > QUICK_PILES) {
        return; /* its terms say as much, and need no walk through the piles */
    } else if (max_u64(pattern->rows.period, pattern->largest_useful_limit) > longest) {
        openings->kind = pattern->method == METHOD_BASE ? PATTERN_BASE : PATTERN_NONE;
        openings->needs_more_piles = openings->kind == PATTERN_NONE;
    } else {
        const uint64_t settled = find_settled_pile(pattern, longest);
        const struct cycle cycle = {max_u64(settled, pattern->rows.preperiod),
                                    pattern->rows.period};
        if (settled != 0 && game_opening_fits(openings->game, 0, cycle.preperiod + cycle.period)) {
            openings->cycle = shrink(openings, cycle);
        }
    }
}

static void start(struct openings *openings, struct game *game, enum value value) {
    const uint64_t modulus = pattern_modulus(game);
    openings->game = game;
    openings->value = value;
    openings->modulus = game_is_plain(game) && modulus > 1 ? modulus : 0;
}

static void conclude(struct openings *openings) {
    openings->kind = openings->cycle.period != 0 ? PATTERN_PERIOD : openings->kind;
    openings->is_proved = openings->kind != PATTERN_NONE;
}

void openings_derive(struct openings *openings, uint32_t longest) {
    const struct pattern *const pattern = &openings->pattern;
    start(openings, pattern->game, VALUE_WIN);
    openings->kind = pattern->kind;
    openings->needs_more_piles = pattern->method == METHOD_PERIOD && pattern->kind == PATTERN_NONE;
    if (pattern->kind == PATTERN_PERIOD) {
        derive_period(openings, longest);
    }
    conclude(openings);
}

void openings_prove(struct openings *openings, struct game *game, enum value value,
                    struct effort effort, const struct progress *progress) {
    if (value == VALUE_GRUNDY) {
        start(openings, game, value);
        grundy_pattern_seek_period(&openings->grundy, game, effort.period_piles, progress);
        openings->cycle = openings->grundy.cycle;
        openings->needs_more_piles = openings->grundy.must_repeat && openings->cycle.period == 0;
        conclude(openings);
    } else {
        pattern_prove(&openings->pattern, game, effort, progress);
        openings_derive(openings, max_u32(effort.period_piles, QUICK_PILES));
    }
}

/* At most how many steps a pile takes to solve, in a game that has a period. */
static uint64_t steps_per_pile(const struct game *game) {
    const struct runs *const runs = takes_sizes(&game->takes);
    if (takes_have_named_set(&game->takes)) {
        return (uint64_t)game_largest_limit(game, QUICK_PILES);
    }
    return rule_reads_take(&game->rule) ? runs_takes_up_to(runs, QUICK_PILES) : runs->count;
}

void openings_prove_quickly(struct openings *openings, struct game *game, enum value value) {
    const struct effort effort = {
        MAX_PILE, held_to(QUICK_STEPS / (steps_per_pile(game) + 1), QUICK_PILES), QUICK_PILES};
    const bool is_grundy = value == VALUE_GRUNDY && game_is_plain(game);
    openings_prove(openings, game, is_grundy ? VALUE_GRUNDY : VALUE_WIN, effort, NULL);
}

static struct cycle guess_who_wins(const struct openings *openings) {
    uint32_t *const wins = memory_zeroed((size_t)openings->searched + 1, sizeof *wins);
    for (uint32_t balls = 0; balls <= openings->searched; balls++) {
        wins[balls] = opener_wins(openings, balls);
    }
    const struct cycle cycle = cycle_guess((struct sequence){wins, openings->searched, 1});
    free(wins);
    return cycle;
}

uint32_t openings_unreached_take(const struct openings *openings, uint32_t balls) {
    const uint32_t take = takes_first_listed_above(&openings->game->takes, balls);
    return take <= game_limit_in_play(openings->game) ? take : 0;
}

/* Above the last term of a misere ladder that ends, the opener wins by taking down to it, or by
 * having the limit 0. This tells whether that is provably alike from `balls` on. */
static bool ladder_openings_settle(const struct pattern *ladder, uint64_t balls) {
    const struct game *const game = ladder->game;
    if (ladder_is_endless(game) || ladder->term_count == 0) {
        return false;
    }
    const uint64_t term = ladder->terms[ladder->term_count - 1];
    if (balls <= term || ladder_next_term(game, term) != 0) {
        return false;
    }
    const struct range limits = game_opening_range(game, balls);
    const struct expr_node *const opening = expr_root(&game->opening);
    const bool is_affine = opening->op == EXPR_AFFINE;
    if ((uint64_t)limits.low >= balls - term) { /* the limit has to keep up with the pile */
        return game_is_plain(game) || !game_opening_binds(game) ||
               (is_affine && opening->affine.pile_factor >= opening->denominator);
    }
    const bool falls_behind = (uint64_t)limits.high < balls - term ||
                              (is_affine && opening->affine.pile_factor <= opening->denominator);
    return limits.high == 0 || (limits.low > 0 && falls_behind);
}

bool openings_search(struct openings *openings, uint32_t balls, const struct progress *progress,
                     struct error *error) {
    struct game *const game = openings->game;
    struct grundy *const grundy = &openings->grundy.sum.by_pile;
    const bool may_guess =
        openings->is_proved
            ? game->misere && openings->kind == PATTERN_LADDER &&
                  ladder_openings_settle(&openings->pattern, balls)
            : !openings->needs_more_piles && openings_unreached_take(openings, balls) == 0;
    if (!game_reach(game, balls, progress, error)) {
        return false;
    }
    openings->searched = balls;
    if (openings->value == VALUE_GRUNDY) {
        grundy_solve(grundy, game, balls, progress);
    } else {
        table_fill(&openings->pattern.table, game, balls, progress);
    }
    if (!may_guess) {
        return true;
    }
    const struct cycle seen =
        openings->value == VALUE_GRUNDY
            ? cycle_guess((struct sequence){grundy->values, balls, UINT32_MAX})
            : guess_who_wins(openings);
    if (openings->is_proved ? seen.period == 1 : seen.period != 0) {
        openings->cycle = seen;
        openings->kind = PATTERN_PERIOD;
    }
    return true;
}

void openings_free(struct openings *openings) {
    pattern_free(&openings->pattern);
    grundy_pattern_free(&openings->grundy);
}

uint64_t openings_next_loss(const struct openings *openings, uint64_t balls, uint64_t end) {
    const uint64_t modulus = openings->modulus;
    if (modulus != 0) {
        return min_u64(balls + (modulus + openings->game->misere - balls % modulus) % modulus, end);
    }
    if (openings_lose_at_terms(openings)) {
        const uint64_t term = ladder_term_from(&openings->pattern, balls);
        if (term != UINT64_MAX || end - 1 <= openings->pattern.last_pile) {
            return min_u64(term, end);
        }
    }
    while (balls < end && opener_wins(openings, balls)) {
        balls++;
    }
    return balls;
}

static uint64_t count_losses(const struct openings *openings, uint64_t balls, uint64_t end) {
    uint64_t count = 0;
    for (; (balls = openings_next_loss(openings, balls, end)) < end; balls++) {
        count++;
    }
    return count;
}

/* Each whole period at the top has as many losses as the first. */
uint64_t openings_count_losses(const struct openings *openings, uint64_t last) {
    const struct cycle cycle = openings->cycle;
    const uint64_t start = max_u64(cycle.preperiod, 1);
    const uint64_t periods =
        cycle.period != 0 && last >= start ? (last + 1 - start) / cycle.period : 0;
    return count_losses(openings, 1, last + 1 - periods * cycle.period) +
           (periods > 0 ? periods * count_losses(openings, start, start + cycle.period) : 0);
}
