/* A ladder, where every size is allowed and the rule is h = (b*left + c)/d with a positive b.
 *
 * The limit depends only on the pile, so a move wins exactly when it leaves a pile that is lost
 * under its own limit. These piles are the terms. The first is 0. A pile n above the term x is lost
 * if it cannot reach x, and so nothing lower either: h(n) < n - x, or, without the rounding,
 * (d - b)*n > d*x + c. To hold h between 0 and n changes neither side's verdict.
 *
 * If d > b, the next term is the least n > x that satisfies this. Under `left/2` it is 2x + 1,
 * which gives 0, 1, 3, 7, 15... Otherwise a larger n only makes it harder, so the next term is
 * x + 1 or there is none, and the ladder ends. Under `left` it ends at 0.
 *
 * In misere play a pile without a move is won. As h never falls, those are the piles from 0 up to
 * some pile. The next pile can move only to them, so it is the first term. Every larger pile has a
 * move too, and so is lost exactly if it cannot reach a term, as above. Under `left/2` that gives
 * 2, 5, 11, 23... */
#include "expr/expr.h"
#include "pattern/methods.h"

bool game_has_ladder(const struct game *game) {
    const struct expr_node *const rule = rule_affine(&game->rule);
    return takes_include_all(&game->takes, NO_LAST_TAKE) && rule != NULL &&
           rule->affine.take_factor == 0 && rule->affine.pile_factor > 0;
}

bool ladder_is_endless(const struct game *game) {
    return rule_affine(&game->rule)->denominator > rule_affine(&game->rule)->affine.pile_factor;
}

/* The limit is 0 as long as b*left + c < d. */
uint64_t ladder_last_stuck_pile(const struct game *game) {
    const struct expr_node *const rule = rule_affine(&game->rule);
    if (rule->affine.constant >= rule->denominator) {
        return 0;
    }
    return ((uint64_t)rule->denominator - 1 - (uint64_t)rule->affine.constant) /
           (uint64_t)rule->affine.pile_factor;
}

uint64_t ladder_first_term(const struct game *game) {
    return game->misere ? min_u64(ladder_last_stuck_pile(game), MAX_PILE) + 1 : 0;
}

uint64_t ladder_next_term(const struct game *game, uint64_t term) {
    const struct expr *const rule = &game->rule.expr;
    const struct expr_node *const root = expr_root(rule);
    if (!ladder_is_endless(game)) {
        return expr_wide_value(rule, 0, term + 1, 1) == 0 ? term + 1 : 0;
    }
    const struct affine bound = {0, root->denominator, root->affine.constant};
    const int64_t slack = root->denominator - root->affine.pile_factor;
    return max_u64(affine_wide_value(&bound, slack, 0, term, MAX_PILE), term) + 1;
}

static void prove(struct pattern *pattern, struct effort effort, const struct progress *progress) {
    (void)progress;
    pattern->kind = PATTERN_LADDER;
    uint64_t term = ladder_first_term(pattern->game);
    bool goes_on = true;
    while (goes_on && pattern_add_term(pattern, term, effort)) {
        term = ladder_next_term(pattern->game, term);
        goes_on = term != 0;
    }
}

static uint64_t next_take(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                          uint64_t previous) {
    if (pattern->term_count == 0 || balls - previous <= pattern->terms[0]) {
        return 0;
    }
    const uint64_t take = balls - pattern_largest_term(pattern, balls - previous - 1);
    return take <= limit ? take : 0;
}

const struct method ladder_method = {game_has_ladder, prove, next_take};
