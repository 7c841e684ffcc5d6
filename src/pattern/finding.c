/* The rows of a game may repeat while its openings do not, as under `--opening balls%3`. But no
 * limit above the pattern's largest useful limit changes who wins. So if the opening's limit, held
 * to that, is the same for all piles from some pile on, the openings repeat from there with the
 * rows' period. Their smallest period divides that one. */
#include "pattern/finding.h"

#include "expr/wide.h"

/* finding_prove_quickly solves for no more than about this many steps. */
enum { QUICK_STEPS = 1 << 27 };

static bool opener_wins(const struct finding *finding, uint64_t balls) {
    if (finding->cycle.period != 0) {
        balls = cycle_fold(finding->cycle, balls, 0);
    }
    if (finding->value == VALUE_GRUNDY) {
        return grundy_pattern_of_pile(&finding->grundy, balls) != 0;
    }
    if (finding->pattern.table.game != NULL && balls <= finding->pattern.table.balls) {
        return table_opening_wins(&finding->pattern.table, (uint32_t)balls);
    }
    return pattern_wins(&finding->pattern, balls,
                        expr_wide_value(&finding->game->opening, 0, balls, balls));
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

static bool has_period(const struct finding *finding, struct cycle known, uint64_t period) {
    for (uint64_t balls = known.preperiod; balls + period < known.preperiod + known.period;
         balls++) {
        if (opener_wins(finding, balls) != opener_wins(finding, balls + period)) {
            return false;
        }
    }
    return true;
}

/* Divides the period by each of its prime factors that it can spare, and then lowers
 * the preperiod. */
static struct cycle shrink(const struct finding *finding, struct cycle cycle) {
    for (uint64_t factor = 2, rest = cycle.period; rest > 1;) {
        if (rest % factor != 0) {
            factor = factor * factor > rest ? rest : factor + 1;
            continue;
        }
        rest /= factor;
        cycle.period /= has_period(finding, cycle, cycle.period / factor) ? factor : 1;
    }
    while (cycle.preperiod > 0 && opener_wins(finding, cycle.preperiod - 1) ==
                                      opener_wins(finding, cycle.preperiod - 1 + cycle.period)) {
        cycle.preperiod--;
    }
    return cycle;
}

static bool is_plain_remainder(const struct finding *finding) {
    return pattern_modulus(finding->game) > 1 && game_is_plain(finding->game);
}

static void derive_period(struct finding *finding, uint32_t longest) {
    const struct pattern *const pattern = &finding->pattern;
    finding->kind = PATTERN_NONE;
    if (is_plain_remainder(finding)) { /* one pile of each period loses, however long it is */
        finding->cycle = (struct cycle){0, pattern->rows.period};
    } else if (pattern->rows.period > longest) {
        finding->kind = pattern->term_count > 0 ? PATTERN_BASE : PATTERN_NONE;
        finding->needs_more_piles = finding->kind == PATTERN_NONE;
    } else {
        const uint64_t settled = find_settled_pile(pattern, longest);
        const struct cycle cycle = {max_u64(settled, pattern->rows.preperiod),
                                    pattern->rows.period};
        if (settled != 0 && game_opening_fits(finding->game, 0, cycle.preperiod + cycle.period)) {
            finding->cycle = shrink(finding, cycle);
        }
    }
}

bool finding_prove(struct finding *finding, struct game *game, enum value value,
                   struct effort effort, const struct progress *progress, struct error *error) {
    finding->game = game;
    finding->value = value;
    if (value == VALUE_GRUNDY) {
        if (!grundy_pattern_seek_period(&finding->grundy, game, effort.period_piles, progress,
                                        error)) {
            return false;
        }
        finding->cycle = finding->grundy.cycle;
        finding->needs_more_piles = finding->grundy.must_repeat && finding->cycle.period == 0;
    } else {
        if (!pattern_prove(&finding->pattern, game, effort, progress, error)) {
            return false;
        }
        finding->kind = finding->pattern.kind;
        finding->needs_more_piles =
            finding->pattern.method != NULL && finding->kind == PATTERN_NONE;
        if (finding->kind == PATTERN_PERIOD) {
            derive_period(finding, max_u32(effort.period_piles, QUICK_PILES));
        }
    }
    finding->kind = finding->cycle.period != 0 ? PATTERN_PERIOD : finding->kind;
    finding->is_proved = finding->kind != PATTERN_NONE;
    return true;
}

/* At most how many steps a pile takes to solve, in a game that has a period. */
static uint64_t steps_per_pile(const struct game *game) {
    const struct runs *const runs = &game->takes.listed;
    if (game->takes.set_count > 0) {
        return (uint64_t)game_largest_limit(game, QUICK_PILES);
    }
    return rule_reads_take(&game->rule) ? runs_takes_up_to(runs, QUICK_PILES) : runs->count;
}

bool finding_prove_quickly(struct finding *finding, struct game *game, enum value value,
                           struct error *error) {
    const struct effort effort = {
        MAX_PILE, held_to(QUICK_STEPS / (steps_per_pile(game) + 1), QUICK_PILES), QUICK_PILES};
    const bool is_grundy = value == VALUE_GRUNDY && game_is_plain(game);
    return finding_prove(finding, game, is_grundy ? VALUE_GRUNDY : VALUE_WIN, effort, NULL, error);
}

static bool guess_who_wins(struct finding *finding, struct error *error) {
    uint32_t *const wins = calloc((size_t)finding->searched + 1, sizeof *wins);
    for (uint32_t balls = 0; wins != NULL && balls <= finding->searched; balls++) {
        wins[balls] = opener_wins(finding, balls);
    }
    const bool ok = wins != NULL ? cycle_guess(&finding->cycle,
                                               (struct sequence){wins, finding->searched, 1}, error)
                                 : FAIL_MEMORY(error);
    free(wins);
    return ok;
}

uint32_t finding_unreached_take(const struct finding *finding, uint32_t balls) {
    const struct runs *const listed = &finding->game->takes.listed;
    const size_t reached = runs_up_to(listed, balls);
    return reached < listed->count ? listed->items[reached].first : 0;
}

bool finding_search(struct finding *finding, uint32_t balls, const struct progress *progress,
                    struct error *error) {
    struct game *const game = finding->game;
    struct grundy *const grundy = &finding->grundy.sum.by_pile;
    const bool may_guess = !finding->is_proved && !finding->needs_more_piles &&
                           finding_unreached_take(finding, balls) == 0;
    bool ok = false;
    finding->searched = balls;
    if (finding->value == VALUE_GRUNDY) {
        ok = game_reach(game, balls, error) && grundy_solve(grundy, game, balls, progress, error) &&
             (!may_guess ||
              cycle_guess(&finding->cycle, (struct sequence){grundy->values, balls, UINT32_MAX},
                          error));
    } else {
        ok = table_solve(&finding->pattern.table, game, balls, progress, error) &&
             (!may_guess || guess_who_wins(finding, error));
    }
    finding->kind = finding->cycle.period != 0 ? PATTERN_PERIOD : finding->kind;
    return ok;
}

void finding_free(struct finding *finding) {
    pattern_free(&finding->pattern);
    grundy_pattern_free(&finding->grundy);
}

uint64_t finding_next_loss(const struct finding *finding, uint64_t balls, uint64_t end) {
    const uint64_t period = finding->cycle.period;
    if (period != 0 && is_plain_remainder(finding)) {
        return min_u64(balls + (period + finding->game->misere - balls % period) % period, end);
    }
    while (balls < end && opener_wins(finding, balls)) {
        balls++;
    }
    return balls;
}

static uint64_t count_losses(const struct finding *finding, uint64_t balls, uint64_t end) {
    uint64_t count = 0;
    for (; (balls = finding_next_loss(finding, balls, end)) < end; balls++) {
        count++;
    }
    return count;
}

/* Each whole period at the top has as many losses as the first. */
uint64_t finding_count_losses(const struct finding *finding, uint64_t last) {
    const struct cycle cycle = finding->cycle;
    const uint64_t start = max_u64(cycle.preperiod, 1);
    const uint64_t periods =
        cycle.period != 0 && last >= start ? (last + 1 - start) / cycle.period : 0;
    return count_losses(finding, 1, last + 1 - periods * cycle.period) +
           (periods > 0 ? periods * count_losses(finding, start, start + cycle.period) : 0);
}
