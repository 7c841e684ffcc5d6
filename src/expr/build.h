/* Builds an expression in postfix order, folding its affine parts. For the parser. */
#pragma once

#include "expr/expr.h"

void expr_push_affine(struct expr *expr, struct affine numerator, int64_t denominator);

/* Applies `op` to the node `first` and the last node, which are the same if it has one operand.
 * They must be numbers or tests, as `op` needs them. Returns NULL, or what is wrong. */
const char *expr_push_operator(struct expr *expr, enum expr_op op, size_t first);
