/* Expressions at arguments far past those of a table. */
#ifndef BALLTAB_EXPR_WIDE_H
#define BALLTAB_EXPR_WIDE_H

#include "expr/expr.h"

/* The value rounded down and held between 0 and `most`, which must be below 2^63. An affine
 * expression is exact at any arguments below 2^62. Any other must fit, as for expr_numerator. */
uint64_t expr_wide_value(const struct expr *expr, uint64_t take, uint64_t left, uint64_t most);

/* The same for a numerator and a positive denominator. */
uint64_t affine_wide_value(const struct affine *affine, int64_t denominator, uint64_t take,
                           uint64_t left, uint64_t most);

#endif
