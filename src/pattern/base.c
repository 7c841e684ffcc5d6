/* A base, where every size is allowed and the rule f reads only `take` and never falls. The result
 * is Schwenk's, as Epp and Ferguson extended it.
 *
 * The first term is 1. The next is the last term plus the smallest term b with f(b) >= last. Write
 * a pile as a sum of terms, each the largest that fits. Then its smallest winning take is the
 * smallest term of the sum. Under `2*take` the terms are 1, 2, 3, 5, 8, 13..., and 20 = 13 + 5 + 2
 * is won by taking 2.
 *
 * Why: let T be a term, that is, a pile that only taking all of it wins. Look at T + r. To leave T
 * takes r, which wins if f(r) < T. A move that leaves T + s, with s > 0, meets the same smallest
 * reply as the move from r to s, as long as the piles between have copied those from 1 up. So T + r
 * copies r, unless r is a term itself and f(r) >= T. At the first such r, no take up to r wins. A
 * larger take that leaves any balls gives a limit of at least T, and so all the rest. Hence T + r
 * is the next term, and below it the greedy sum holds.
 *
 * If no term up to T has f(b) >= T, then 2T copies T. The copying goes on for ever, the base ends,
 * and the rows have the period T.
 *
 * Every other winning take is a sum of the smallest few terms, since those are the piles on the
 * stack of solve/stack_builder.c. In misere play, set one ball aside and play normally on the rest.
 * That needs f(1) >= 1, so that the opponent always has to take the last ball. */
#include "expr/expr.h"
#include "pattern/methods.h"

static struct expr_facts examine(const struct game *game, int64_t last_take) {
    return rule_examine(&game->rule, (struct range){1, last_take}, (struct range){0, 0});
}

static bool suits(const struct game *game) {
    return game_is_monotone(game) && examine(game, 1).fits &&
           (!game->misere || game_next_limit(game, 1, 1) == 1);
}

/* If f(T) >= T for every T, the last term itself always serves as b. For an affine rule with a
 * slope of at least 1, it is enough that this holds at 1. */
bool base_is_endless(const struct pattern *pattern) {
    const struct expr_node *const rule = rule_affine(&pattern->game->rule);
    return rule != NULL && rule->affine.take_factor >= rule->denominator &&
           rule->affine.constant >= rule->denominator - rule->affine.take_factor;
}

/* A rule that is not affine fits 64 bits up to the largest take, and is quicker worked out so. */
static uint64_t rule_at(const struct pattern *pattern, uint64_t take) {
    const struct expr *const rule = &pattern->game->rule.expr;
    const struct expr_node *const root = expr_root(rule);
    take = min_u64(take, pattern->largest_take);
    if (root->op == EXPR_AFFINE) {
        return affine_wide_value(&root->affine, root->denominator, take, 0, MAX_PILE);
    }
    const int64_t numerator = expr_numerator(rule, (int64_t)take, 0);
    return numerator > 0 ? min_u64((uint64_t)(numerator / root->denominator), MAX_PILE) : 0;
}

/* An affine rule is exact at any take. Another may overflow from some take on. It never falls, so
 * the last value that fits still tells all that matters about the piles up to that value, and about
 * every pile if the rule cannot grow beyond it. */
static void bound_takes(struct pattern *pattern) {
    const struct game *const game = pattern->game;
    if (rule_affine(&game->rule) != NULL || examine(game, MAX_PILE).fits) {
        return;
    }
    pattern->largest_take = 1;
    for (uint64_t step = UINT64_C(1) << 59; step > 0; step /= 2) {
        pattern->largest_take +=
            examine(game, (int64_t)(pattern->largest_take + step)).fits ? step : 0;
    }
    const uint64_t limit = rule_at(pattern, MAX_PILE);
    if (limit < (uint64_t)examine(game, ENDLESS).value.high) {
        pattern->last_pile = max_u64(pattern->largest_take, limit);
    }
}

static void prove(struct pattern *pattern, struct effort effort, const struct progress *progress) {
    (void)progress;
    pattern->kind = PATTERN_BASE;
    bound_takes(pattern);
    effort.last_pile = max_u64(min_u64(effort.last_pile, pattern->last_pile), 1);

    size_t addend = 0; /* the index of b, which only moves up */
    uint64_t reach = rule_at(pattern, 1);
    for (uint64_t term = 1; pattern_add_term(pattern, term, effort);
         term += pattern->terms[addend]) {
        while (reach < term && addend + 1 < pattern->term_count) {
            reach = rule_at(pattern, pattern->terms[++addend]);
        }
        if (reach < term) {
            pattern->kind = PATTERN_PERIOD;
            pattern->rows = (struct cycle){1U + pattern->game->misere, term};
            pattern->largest_useful_limit = term;
            return;
        }
    }
}

/* The smallest term of the greedy sum. Only the last term of a base that ends can occur twice. */
static uint64_t smallest_term(const struct pattern *pattern, uint64_t balls) {
    uint64_t term = 0;
    while (balls > 0) {
        term = pattern_largest_term(pattern, balls);
        balls %= term;
    }
    return term;
}

static uint64_t next_take(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                          uint64_t previous) {
    balls -= min_u64(balls, pattern->game->misere);
    uint64_t take = previous + smallest_term(pattern, balls - previous);
    while (take > previous && take <= limit) {
        const uint64_t reply = smallest_term(pattern, balls - take);
        if (reply == 0 || reply > rule_at(pattern, take)) {
            return take;
        }
        /* Below a multiple of the period lie only more of them, where the same reply is allowed. */
        take = reply == pattern->rows.period ? balls : take + reply;
    }
    return 0;
}

const struct method base_method = {suits, prove, next_take};
