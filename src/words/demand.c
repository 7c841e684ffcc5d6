#include "words/demand.h"

#include "expr/math.h"

/* The two operands of a node, of which one is about the take or about what it leaves. */
struct sides {
    const struct expr_node *subject; /* a positive multiple of `take` or of `left` */
    const struct expr_node *object;
    bool is_subject_first;
    bool is_of_left;
};

static bool is_multiple_of_take(const struct expr_node *node) {
    return node->affine.take_factor > 0 && node->affine.pile_factor == 0 &&
           node->affine.constant == 0;
}

static bool is_multiple_of_left(const struct expr_node *node) {
    return node->affine.pile_factor > 0 && node->affine.take_factor == -node->affine.pile_factor &&
           node->affine.constant == 0;
}

static bool is_multiple_of_pile(const struct expr_node *node) {
    return node->affine.pile_factor > 0 && node->affine.take_factor == 0 &&
           node->affine.constant == 0;
}

/* Of a multiple of `take` or `left`: whether it is just that name. */
static bool is_unscaled(const struct expr_node *node) {
    return llabs(node->affine.take_factor) == node->denominator;
}

static bool is_whole_number(const struct expr_node *node) {
    return node->op == EXPR_AFFINE && affine_is_constant(&node->affine) && node->denominator == 1;
}

/* The take is the subject where it can be, as in `left > take`. */
static bool find_sides(const struct expr *expr, const struct expr_node *node, struct sides *sides) {
    const struct expr_node *const first = &expr->nodes[node->first.node];
    const struct expr_node *const second = &expr->nodes[node->second.node];
    if (is_multiple_of_take(first)) {
        *sides = (struct sides){first, second, .is_subject_first = true};
    } else if (is_multiple_of_take(second)) {
        *sides = (struct sides){second, first, .is_subject_first = false};
    } else if (is_multiple_of_left(first)) {
        *sides = (struct sides){first, second, .is_subject_first = true, .is_of_left = true};
    } else if (is_multiple_of_left(second)) {
        *sides = (struct sides){second, first, .is_subject_first = false, .is_of_left = true};
    } else {
        return false;
    }
    return true;
}

/* Finds an object that is a whole number from 0 up, the pile, or what the take leaves. */
static bool find_whole_amount(struct sides sides, struct amount *amount) {
    const struct expr_node *const object = sides.object;
    if (!is_unscaled(sides.subject)) {
        return false;
    }
    if (is_whole_number(object) && object->affine.constant >= 0) {
        *amount = (struct amount){.kind = AMOUNT_NUMBER, .number = object->affine.constant};
    } else if (is_multiple_of_pile(object) && object->affine.pile_factor == object->denominator) {
        *amount = (struct amount){.kind = AMOUNT_PILE};
    } else if (is_multiple_of_left(object) && is_unscaled(object) && !sides.is_of_left) {
        *amount = (struct amount){.kind = AMOUNT_LEFT};
    } else {
        return false;
    }
    return true;
}

static enum rounding rounding_of(const struct expr_node *node) {
    switch (node->op) {
    case EXPR_FLOOR:
        return ROUNDED_DOWN;
    case EXPR_CEIL:
        return ROUNDED_UP;
    default:
        return ROUNDED_NOT;
    }
}

/* Finds an object that is a proper fraction of the pile. A factor of the subject moves over to it,
 * so that `2*take <= balls` is `take <= balls/2`, but that cannot be done through a rounding. */
static bool find_share(const struct expr *expr, struct sides sides, struct amount *amount) {
    const enum rounding rounding = rounding_of(sides.object);
    const struct expr_node *const share =
        rounding == ROUNDED_NOT ? sides.object : &expr->nodes[sides.object->first.node];
    if (!is_multiple_of_pile(share) || (rounding != ROUNDED_NOT && !is_unscaled(sides.subject))) {
        return false;
    }
    bool overflow = false;
    const int64_t top =
        checked_multiply(share->affine.pile_factor, sides.subject->denominator, &overflow);
    const int64_t bottom =
        checked_multiply(share->denominator, llabs(sides.subject->affine.take_factor), &overflow);
    const int64_t divisor = common_divisor(top, bottom);
    *amount = (struct amount){AMOUNT_SHARE, top / divisor, bottom / divisor, rounding};
    return !overflow && top < bottom;
}

/* Whether a comparison holds where one of its sides is `own` and the other is `other`. */
static bool holds_of(enum expr_op op, bool is_own_first, int64_t own, int64_t other) {
    const int32_t sign = own < other ? -1 : own > other ? 1 : 0;
    return expr_op_accepts(op, is_own_first ? sign : -sign);
}

static bool find_size(const struct expr *expr, enum expr_op op, struct sides sides,
                      struct demand *demand) {
    const bool if_below = holds_of(op, sides.is_subject_first, 0, 1);
    const bool if_equal = holds_of(op, sides.is_subject_first, 0, 0);
    const bool if_above = holds_of(op, sides.is_subject_first, 1, 0);
    demand->is_of_left = sides.is_of_left;
    if (if_below == if_above) {
        demand->relation = RELATION_EQUAL;
        demand->is_denied = !if_equal;
    } else { /* "at least" denies "below", and "at most" denies "above" */
        demand->relation = if_below != if_equal ? RELATION_BELOW : RELATION_ABOVE;
        demand->is_denied = if_equal;
    }
    return find_whole_amount(sides, &demand->amount) || find_share(expr, sides, &demand->amount);
}

/* A remainder or a gcd that is compared with a whole number. */
struct division {
    enum expr_op comparison;
    bool is_first;
    int64_t number;
};

static bool holds_at(struct division division, int64_t value) {
    return holds_of(division.comparison, division.is_first, value, division.number);
}

/* Whether the comparison only tells the least value from all larger ones, as `> 0` and `< 1` do for
 * a remainder. */
static bool only_tests_for_least(struct division division, int64_t least) {
    return division.number <= least + 1 &&
           holds_at(division, least + 1) != holds_at(division, least) &&
           holds_at(division, least + 2) != holds_at(division, least);
}

static bool is_number_below(struct amount amount, int64_t bound) {
    return amount.kind == AMOUNT_NUMBER && amount.number < bound;
}

/* The take and what it leaves add up to the pile. So a take divides what it leaves just if it
 * divides the pile, which spares the reader the question of what divides 0. */
static bool find_remainder(struct division division, struct sides sides, struct demand *demand) {
    demand->is_denied = !holds_at(division, 0);
    if (!sides.is_subject_first) {
        demand->relation = RELATION_DIVISOR;
        if (demand->amount.kind == AMOUNT_LEFT) {
            demand->amount.kind = AMOUNT_PILE;
        }
    } else if (demand->amount.kind == AMOUNT_NUMBER && demand->amount.number == 2) {
        demand->relation = RELATION_EVEN;
        demand->amount.kind = AMOUNT_NONE;
        return holds_at(division, 0) != holds_at(division, 1);
    } else {
        demand->relation = RELATION_MULTIPLE;
    }
    return only_tests_for_least(division, 0) && !is_number_below(demand->amount, 1);
}

/* For the same reason, any two of the take, what it leaves and the pile share the same factors. */
static bool find_common_factor(struct division division, struct demand *demand) {
    demand->relation = RELATION_SHARES_FACTOR;
    demand->is_denied = holds_at(division, 1);
    if (demand->amount.kind != AMOUNT_NUMBER) {
        demand->is_of_left = false;
        demand->amount.kind = AMOUNT_PILE;
    }
    return only_tests_for_least(division, 1) && !is_number_below(demand->amount, 2);
}

static bool find_division(const struct expr *expr, const struct expr_node *test,
                          struct demand *demand) {
    const struct expr_node *const first = &expr->nodes[test->first.node];
    const struct expr_node *const second = &expr->nodes[test->second.node];
    const bool is_first = is_whole_number(second);
    const struct expr_node *const operation = is_first ? first : second;
    const struct expr_node *const number = is_first ? second : first;
    struct sides sides;
    if ((operation->op != EXPR_REMAINDER && operation->op != EXPR_GCD) ||
        !is_whole_number(number) || !find_sides(expr, operation, &sides) ||
        !find_whole_amount(sides, &demand->amount)) {
        return false;
    }
    demand->is_of_left = sides.is_of_left;
    const struct division division = {test->op, is_first, number->affine.constant};
    return operation->op == EXPR_GCD ? find_common_factor(division, demand)
                                     : find_remainder(division, sides, demand);
}

bool demand_find(const struct expr *expr, const struct expr_node *test, struct demand *demand) {
    *demand = (struct demand){0};
    struct sides sides;
    const bool has_subject = find_sides(expr, test, &sides);
    if (test->op != EXPR_IS_PRIME && test->op != EXPR_IS_SQUARE) {
        return has_subject ? find_size(expr, test->op, sides, demand)
                           : find_division(expr, test, demand);
    }
    demand->relation = test->op == EXPR_IS_PRIME ? RELATION_PRIME : RELATION_SQUARE;
    demand->is_of_left = has_subject && sides.is_of_left;
    return has_subject && is_unscaled(sides.subject);
}
