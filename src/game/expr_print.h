/* Spells an expression in one way, however it was typed. Headers carry this spelling. */
#ifndef BALLTAB_GAME_EXPR_PRINT_H
#define BALLTAB_GAME_EXPR_PRINT_H

#include "game/expr.h"

/* How tightly a piece of an expression holds together without parentheses. */
enum binding { BINDS_AS_SUM, BINDS_AS_PRODUCT, BINDS_AS_ATOM };

void expr_print(struct sink *sink, const struct expr *expr);

/* Positive terms first, with `gap` on both sides of each operator. */
void linear_print(struct sink *sink, const struct linear *linear, enum expr_kind kind,
                  const char *gap);
enum binding linear_binding(const struct linear *linear);

/* "+" for EXPR_ADD, "min" for EXPR_MIN, and so on. */
const char *expr_op_name(enum expr_op op);

#endif
