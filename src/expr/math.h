/* Integer arithmetic for expressions: rounding that ignores the sign, and checked operations. */
#pragma once

#include "expr/expr.h"

/* These set `*overflow` instead of wrapping. INT64_MIN counts as overflow, so that every result
 * can be negated. */
static inline int64_t checked_add(int64_t a, int64_t b, bool *overflow) {
    int64_t sum = 0;
    if (__builtin_add_overflow(a, b, &sum) || sum == INT64_MIN) {
        *overflow = true;
        return 1;
    }
    return sum;
}

static inline int64_t checked_multiply(int64_t a, int64_t b, bool *overflow) {
    int64_t product = 0;
    if (__builtin_mul_overflow(a, b, &product) || product == INT64_MIN) {
        *overflow = true;
        return 1;
    }
    return product;
}

/* These round toward minus and plus infinity. The divisor is positive. */
static inline int64_t divide_down(int64_t number, int64_t divisor) {
    return number / divisor - (number % divisor < 0);
}

static inline int64_t divide_up(int64_t number, int64_t divisor) {
    return number / divisor + (number % divisor > 0);
}

/* Whether a number passes EXPR_IS_PRIME or EXPR_IS_SQUARE. */
static inline bool expr_test_number(enum expr_op op, int64_t number,
                                    const struct factor_table *factors) {
    if (number < 0 || op == EXPR_IS_PRIME) {
        return number >= 0 && is_prime(factors, (uint64_t)number);
    }
    return is_square((uint64_t)number);
}

/* It is never negative, except that a % 0 is a. Small numbers get a quicker division, or none. */
static inline int64_t expr_remainder(int64_t a, int64_t b) {
    if (a >= 0 && a < b) {
        return a;
    }
    if (b > 0 && (uint64_t)a <= UINT32_MAX) {
        return (uint32_t)a % (uint32_t)b;
    }
    return b == 0 ? a : a % b + (a % b >= 0 ? 0 : b < 0 ? -b : b);
}

/* The numerator of an operator's node that is no test, from the scaled numerators of its operands.
 * Unchecked. */
static inline int64_t expr_apply(const struct expr *expr, const struct expr_node *node, int64_t a,
                                 int64_t b) {
    const int64_t unit = expr->nodes[node->first.node].denominator;
    switch (node->op) {
    case EXPR_ADD:
        return a + b;
    case EXPR_SUBTRACT:
        return a - b;
    case EXPR_MULTIPLY:
        return a * b;
    case EXPR_REMAINDER:
        return expr_remainder(a, b);
    case EXPR_GCD:
        return common_divisor(a, b);
    case EXPR_MIN:
        return a < b ? a : b;
    case EXPR_MAX:
        return a > b ? a : b;
    case EXPR_FLOOR:
        return divide_down(a, unit);
    case EXPR_CEIL:
        return divide_up(a, unit);
    default:
        return a;
    }
}
