/* Builds an expression in postfix order, folding its linear parts. For the parser. */
#ifndef BALLTAB_GAME_EXPR_BUILD_H
#define BALLTAB_GAME_EXPR_BUILD_H

#include "game/expr.h"

void expr_push_linear(struct expr *expr, struct linear numerator, int64_t denominator);

/* Applies `op` to the node `first` and the last node, which for floor and ceil are the same.
 * Returns NULL, or what is wrong. */
const char *expr_push_operator(struct expr *expr, enum expr_op op, size_t first);

#endif
