/* To try every take of every pile is quadratic. So each test gives a lower bound on the next take
 * at which it can come out as wanted, and the caller tries the whole condition only there. A bound
 * has to be safe and need not be exact, so a test of which nothing is known gives the take that it
 * was asked about.
 *
 * - A test that does not read `take` comes out the same for every take.
 * - If the difference of a comparison's sides moves only one way, a search finds where its sign
 *   changes. The same search finds where the argument of is_square reaches its next square.
 * - `balls % take == 0` and its like can hold only at a divisor.
 * - Where one of two tests is enough, the bound is the smaller of theirs.
 * - Where both are needed, the second goes on from the bound of the first.
 *
 * Under `take == 1 or take == floor(balls/2)`, for example, the pile 100 goes from 2 straight
 * to 50. */
#include "game/condition.h"

#include "base/vector.h"
#include "expr/math.h"

/* The table of factors goes a little past the piles, for the likes of is_prime(take+1). */
enum { FACTOR_MARGIN = 1024 };

bool condition_parse(struct condition *condition, const char *source, struct error *error) {
    if (!expr_parse(&condition->expr, EXPR_CONDITION, source, error)) {
        return false;
    }
    condition->trends = memory_zeroed(condition->expr.count, sizeof *condition->trends);
    condition->divisors = memory_zeroed(condition->expr.count, sizeof *condition->divisors);
    expr_find_trends(&condition->expr, condition->trends);
    return true;
}

void condition_free(struct condition *condition) {
    for (size_t i = 0; condition->divisors != NULL && i < condition->expr.count; i++) {
        divisors_free(&condition->divisors[i]);
    }
    free(condition->divisors);
    free(condition->trends);
    free(condition->factors.of_odd);
    expr_free(&condition->expr);
}

/* Whether this is a remainder by `take`, `left` or the like, which changes by 1 with each take. */
static bool divides_by_take(const struct expr *expr, const struct expr_node *node) {
    const int64_t factor = expr->nodes[node->second.node].affine.take_factor;
    return node->op == EXPR_REMAINDER && (factor == 1 || factor == -1);
}

/* The table at least doubles, so that piles which grow in small steps do not pay for each. */
void condition_prepare(struct condition *condition, uint32_t most) {
    const struct expr *const expr = &condition->expr;
    bool needs_factors = expr_uses(expr, EXPR_IS_PRIME);
    for (size_t i = 0; i < expr->count; i++) {
        needs_factors |= divides_by_take(expr, &expr->nodes[i]);
    }
    if (needs_factors && most > condition->factors.last) {
        free(condition->factors.of_odd);
        condition->factors =
            factor_table_make(max_u32(most + FACTOR_MARGIN, 2 * condition->factors.last));
    }
}

/* The takes of one pile that are searched. */
struct search {
    const struct condition *condition;
    uint32_t balls;
    uint32_t most;
};

static bool reads_take(const struct search *search, size_t index) {
    return search->condition->trends[index].may_rise || search->condition->trends[index].may_fall;
}

static int64_t value_at(const struct search *search, struct expr_operand operand, uint32_t take) {
    return expr_operand_value(&search->condition->expr, operand, take, search->balls);
}

/* A number that never falls as the take grows: one operand, less another if there is one. */
struct climb {
    struct expr_operand plus;
    const struct expr_operand *minus;
};

/* A difference that leaves 64 bits is held at their end, which keeps it from falling. */
static int64_t climb_at(const struct search *search, struct climb climb, uint32_t take) {
    const int64_t a = value_at(search, climb.plus, take);
    const int64_t b = climb.minus != NULL ? value_at(search, *climb.minus, take) : 0;
    bool overflow = false;
    const int64_t difference = checked_add(a, -b, &overflow);
    return !overflow ? difference : a > b ? INT64_MAX : -INT64_MAX;
}

/* The first take above `low` at which the climb reaches `goal`. At `low` it is `at_low`, which is
 * less. Two guesses along a straight line find that take if the climb is straight. Every third
 * guess halves the range, in case it is not. */
static uint32_t find_goal(const struct search *search, struct climb climb, int64_t goal,
                          uint32_t low, int64_t at_low) {
    uint32_t high = search->most;
    int64_t at_high = climb_at(search, climb, high);
    if (at_high < goal) {
        return high + 1;
    }
    for (uint32_t round = 1; high - low > 1; round++) {
        const double share = round % 3 == 0 ? 0.5
                                            : (double)((uint64_t)goal - (uint64_t)at_low) /
                                                  (double)((uint64_t)at_high - (uint64_t)at_low);
        const uint32_t guess =
            low + min_u32(max_u32((uint32_t)(share * (high - low) + 0.5), 1), high - low - 1);
        const int64_t value = climb_at(search, climb, guess);
        if (value < goal) {
            low = guess;
            at_low = value;
        } else {
            high = guess;
            at_high = value;
        }
    }
    return high;
}

/* 1 if the first side less the second never falls, -1 if it never rises, and 0 if it may do both.
 */
static int32_t find_direction(const struct search *search, const struct expr_node *node) {
    const struct expr_node *const a = &search->condition->expr.nodes[node->first.node];
    const struct expr_node *const b = &search->condition->expr.nodes[node->second.node];
    if (a->op == EXPR_AFFINE && b->op == EXPR_AFFINE) {
        bool overflow = false;
        const bool rises = checked_multiply(a->affine.take_factor, node->first.scale, &overflow) >=
                           checked_multiply(b->affine.take_factor, node->second.scale, &overflow);
        return overflow ? 0 : rises ? 1 : -1;
    }
    const struct trend first = search->condition->trends[node->first.node];
    const struct trend second = search->condition->trends[node->second.node];
    return !first.may_fall && !second.may_rise ? 1 : !first.may_rise && !second.may_fall ? -1 : 0;
}

static uint32_t skip_to_sign(const struct search *search, const struct expr_node *node,
                             int32_t direction, bool wanted, uint32_t from) {
    const struct climb climb = direction > 0 ? (struct climb){node->first, &node->second}
                                             : (struct climb){node->second, &node->first};
    const int64_t value = climb_at(search, climb, from);
    for (int32_t sign = (value > 0) - (value < 0); sign <= 1; sign++) {
        if (expr_op_accepts(node->op, direction * sign) == wanted) {
            return sign < 0 || value >= sign ? from : find_goal(search, climb, sign, from, value);
        }
    }
    return search->most + 1;
}

/* An argument that falls is negated, to climb to the negative of the next square below it. */
static uint32_t skip_to_square(const struct search *search, const struct expr_node *node,
                               uint32_t from) {
    const struct trend trend = search->condition->trends[node->first.node];
    const int64_t value = value_at(search, node->first, from);
    const int64_t root = value >= 0 ? (int64_t)square_root((uint64_t)value) : -1;
    bool overflow = false;
    const int64_t next = checked_multiply(root + 1, root + 1, &overflow);
    if ((trend.may_rise && trend.may_fall) || root * root == value || overflow) {
        return from;
    }
    if (trend.may_rise) {
        return find_goal(search, (struct climb){node->first, NULL}, next, from, value);
    }
    const struct climb negated = {{node->first.node, -1}, NULL};
    return value < 0 ? search->most + 1 : find_goal(search, negated, -root * root, from, -value);
}

/* For `x % d == r`, where r does not read `take`, x is affine in it, and d is as for
 * divides_by_take. Each take moves d by 1 and x by a whole number. So x differs by a multiple of d
 * from the value x0 that it has where d is 0, and the test can hold only where d is 0 or divides x0
 * - r. For example, `left % take == 0` needs a divisor of the pile. */
static uint32_t skip_to_divisor(const struct search *search, size_t index, struct expr_operand rest,
                                uint32_t from) {
    const struct condition *const condition = search->condition;
    const struct expr_node *const node = &condition->expr.nodes[index];
    const struct expr_node *const x = &condition->expr.nodes[node->first.node];
    const int64_t past_zero = condition->expr.nodes[node->second.node].affine.take_factor *
                              value_at(search, node->second, from);
    bool overflow = false;
    const int64_t x0 =
        checked_add(value_at(search, node->first, from),
                    checked_multiply(-x->affine.take_factor, past_zero, &overflow), &overflow);
    const uint64_t multiple =
        (uint64_t)llabs(checked_add(x0, -value_at(search, rest, from), &overflow));
    const uint64_t distance = (uint64_t)llabs(past_zero);
    if (overflow || multiple == 0 || distance == 0 ||
        (multiple > condition->factors.last && multiple / search->most > search->most)) {
        return from; /* in the last case, to find the divisors would cost more than it saves */
    }

    struct divisors *const divisors = &condition->divisors[index];
    divisors_find(divisors, &condition->factors, multiple);
    if (past_zero < 0) {
        const size_t within = count_below_u64(divisors->items, divisors->count, distance + 1);
        return held_to(from + distance - divisors->items[within - 1], search->most + 1);
    }
    const size_t below = count_below_u64(divisors->items, divisors->count, distance);
    return below < divisors->count
               ? held_to(from + divisors->items[below] - distance, search->most + 1)
               : search->most + 1;
}

static bool needs_divisor(const struct search *search, struct expr_operand side,
                          struct expr_operand other) {
    const struct expr *const expr = &search->condition->expr;
    const struct expr_node *const node = &expr->nodes[side.node];
    return divides_by_take(expr, node) && side.scale == 1 && !reads_take(search, other.node) &&
           (expr->nodes[node->first.node].op == EXPR_AFFINE ||
            !reads_take(search, node->first.node));
}

static uint32_t skip_comparison(const struct search *search, const struct expr_node *node,
                                bool wanted, uint32_t from) {
    const int32_t direction = find_direction(search, node);
    if (direction != 0) {
        return skip_to_sign(search, node, direction, wanted, from);
    }
    if (node->op != (wanted ? EXPR_EQUAL : EXPR_UNEQUAL)) {
        return from;
    }
    if (needs_divisor(search, node->first, node->second)) {
        return skip_to_divisor(search, node->first.node, node->second, from);
    }
    return needs_divisor(search, node->second, node->first)
               ? skip_to_divisor(search, node->second.node, node->first, from)
               : from;
}

static uint32_t skip(const struct search *search, size_t index, bool wanted, uint32_t from) {
    const struct condition *const condition = search->condition;
    const struct expr_node *const node = &condition->expr.nodes[index];
    if (from > search->most) {
        return from;
    }
    if (!reads_take(search, index)) {
        const bool holds =
            expr_holds(&condition->expr, index, from, search->balls, &condition->factors);
        return holds == wanted ? from : search->most + 1;
    }
    switch (node->op) {
    case EXPR_NOT:
        return skip(search, node->first.node, !wanted, from);
    case EXPR_AND:
    case EXPR_OR: {
        const uint32_t first = skip(search, node->first.node, wanted, from);
        if (wanted == (node->op == EXPR_AND)) {
            return skip(search, node->second.node, wanted, first);
        }
        return first == from ? from : min_u32(first, skip(search, node->second.node, wanted, from));
    }
    case EXPR_IS_PRIME:
        return from;
    case EXPR_IS_SQUARE:
        return wanted ? skip_to_square(search, node, from) : from;
    default:
        return skip_comparison(search, node, wanted, from);
    }
}

uint32_t condition_skip(const struct condition *condition, bool wanted, uint32_t balls,
                        uint32_t from, uint32_t most) {
    return skip(&(struct search){condition, balls, most}, condition->expr.count - 1, wanted, from);
}
