/* Spells a tree in one way, however it was typed. Headers carry this spelling. */
#pragma once

#include "expr/expr.h"

/* How tightly a piece of an expression holds together without parentheses. */
enum binding {
    BINDS_AS_OR,
    BINDS_AS_AND,
    BINDS_AS_NOT,
    BINDS_AS_COMPARISON,
    BINDS_AS_SUM,
    BINDS_AS_PRODUCT,
    BINDS_AS_ATOM
};

/* That of a function is BINDS_AS_ATOM. */
enum binding expr_op_binding(enum expr_op op);

/* How tightly the operands of such an operator must bind. An `and` within an `or`, a comparison
 * after `not`, and a remainder in a condition's product need no parentheses, but are clearer so. */
enum binding expr_operand_binding(const struct expr *expr, const struct expr_node *node,
                                  bool is_second);

/* Sets the expression's spellings from its tree. If the result would be past the parser's limits,
 * it leaves them as they are. */
void expr_spell(struct expr *expr);

/* "--rule", "--opening" or "--only-if". */
const char *expr_option_name(enum expr_kind kind);

/* "left" in a rule, and otherwise "balls". */
const char *expr_pile_name(enum expr_kind kind);

/* Prints the positive terms first, with `gap` on both sides of each operator. */
void affine_print(struct sink *sink, const struct affine *affine, const char *pile_name,
                  const char *gap);
enum binding affine_binding(const struct affine *affine);

/* "+" for EXPR_ADD, "min" for EXPR_MIN, and so on. */
const char *expr_op_name(enum expr_op op);
