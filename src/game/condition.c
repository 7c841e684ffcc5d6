/* To try every take of every pile is quadratic. So each test gives a lower bound on the next take
 * at which it can come out as wanted, and the caller tries the whole condition only from there. A
 * bound has to be safe and need not be exact, so a test of which nothing is known gives the take
 * that it was asked about.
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

static int32_t find_direction(const struct condition *condition, const struct expr_node *node) {
    const struct expr_node *const a = &condition->expr.nodes[node->first.node];
    const struct expr_node *const b = &condition->expr.nodes[node->second.node];
    if (a->op == EXPR_AFFINE && b->op == EXPR_AFFINE) {
        bool overflow = false;
        const bool rises = checked_multiply(a->affine.take_factor, node->first.scale, &overflow) >=
                           checked_multiply(b->affine.take_factor, node->second.scale, &overflow);
        return overflow ? 0 : rises ? 1 : -1;
    }
    const struct trend first = condition->parts[node->first.node].trend;
    const struct trend second = condition->parts[node->second.node].trend;
    return !first.may_fall && !second.may_rise ? 1 : !first.may_rise && !second.may_fall ? -1 : 0;
}

static void examine_part(struct condition *condition, size_t index) {
    const struct expr_node *const node = &condition->expr.nodes[index];
    const struct condition_part *const a = &condition->parts[node->first.node];
    const struct condition_part *const b = &condition->parts[node->second.node];
    struct condition_part *const part = &condition->parts[index];
    const bool is_leaf = node->op == EXPR_AFFINE;
    part->is_of_take = is_leaf ? node->affine.pile_factor == 0 : a->is_of_take && b->is_of_take;
    part->is_of_left = is_leaf ? node->affine.pile_factor == -node->affine.take_factor
                               : a->is_of_left && b->is_of_left;
    part->direction = find_direction(condition, node);
    condition->is_costly |= part_reads_take(part) && !part->is_of_take && !part->is_of_left &&
                            (node->op == EXPR_REMAINDER || node->op == EXPR_GCD ||
                             node->op == EXPR_IS_PRIME || node->op == EXPR_IS_SQUARE);
}

bool condition_parse(struct condition *condition, const char *source, enum expr_origin origin,
                     struct error *error) {
    if (!expr_parse(&condition->expr, EXPR_CONDITION, source, origin, error)) {
        return false;
    }
    struct trend trends[EXPR_MAX_NODES];
    expr_find_trends(&condition->expr, trends);
    condition->parts = memory_zeroed(condition->expr.count, sizeof *condition->parts);
    condition->caches = memory_zeroed(condition->expr.count, sizeof *condition->caches);
    condition->factors = memory_zeroed(1, sizeof *condition->factors);
    for (size_t i = 0; i < condition->expr.count; i++) {
        condition->parts[i].trend = trends[i];
        examine_part(condition, i);
    }
    return true;
}

void condition_free(struct condition *condition) {
    if (condition->parts != NULL) {
        for (size_t i = 0; i < condition->expr.count; i++) {
            divisors_free(&condition->caches[i].divisors);
            free(condition->caches[i].column);
        }
        free(condition->parts);
        free(condition->caches);
        free(condition->factors->of_odd);
        free(condition->factors);
    }
    expr_free(&condition->expr);
}

/* Whether this is a remainder by `take`, `left` or the like, which changes by 1 with each take. */
static bool divides_by_take(const struct expr *expr, const struct expr_node *node) {
    const int64_t factor = expr->nodes[node->second.node].affine.take_factor;
    return node->op == EXPR_REMAINDER && (factor == 1 || factor == -1);
}

void condition_prepare(struct condition *condition, uint32_t most) {
    const struct expr *const expr = &condition->expr;
    bool needs_factors = expr_uses(expr, EXPR_IS_PRIME);
    for (size_t i = 0; i < expr->count; i++) {
        needs_factors |= divides_by_take(expr, &expr->nodes[i]);
    }
    if (needs_factors && most > condition->factors->last) {
        factor_table_grow(condition->factors, most + FACTOR_MARGIN);
    }
    condition->reach = max_u32(condition->reach, most);
}

/* The takes of one pile that are searched. */
struct search {
    const struct condition *condition;
    uint32_t balls;
    uint32_t most;
};

static bool reads_take(const struct search *search, size_t index) {
    return part_reads_take(&search->condition->parts[index]);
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
    const struct trend trend = search->condition->parts[node->first.node].trend;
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
        (multiple > condition->factors->last && multiple / search->most > search->most)) {
        return from; /* in the last case, to find the divisors would cost more than it saves */
    }

    struct divisors *const divisors = &condition->caches[index].divisors;
    divisors_find(divisors, condition->factors, multiple);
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

static uint32_t skip_comparison(const struct search *search, size_t index, bool wanted,
                                uint32_t from) {
    const struct expr_node *const node = &search->condition->expr.nodes[index];
    const int32_t direction = search->condition->parts[index].direction;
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
            expr_holds(&condition->expr, index, from, search->balls, condition->factors);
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
        return skip_comparison(search, index, wanted, from);
    }
}

uint32_t condition_skip(const struct condition *condition, bool wanted, uint32_t balls,
                        uint32_t from, uint32_t most) {
    return skip(&(struct search){condition, balls, most}, condition->expr.count - 1, wanted, from);
}
