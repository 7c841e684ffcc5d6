/* Formulas that parse, but that people use for two different games. Each is refused with what to
 * type for either. The spelling that expr/print.h gives is never among them. */
#pragma once

#include "expr/expr.h"

/* An operator and its operands as they were typed. All of these point into the source. */
struct typed_operator {
    const char *start;        /* of the first operand, which takes in earlier operators */
    const char *earlier_sign; /* the last of those on the same level, or `start` if there is none */
    const char *sign;         /* or the start of the second operand, in a product without a sign */
    const char *end;
    enum expr_op op;
    size_t node; /* of a comparison, its place in the tree, where tests are never folded */
    bool ends_in_constant; /* the second operand is one */
};

/* A source and its operators that have two operands, in the order in which they were completed. */
struct typed_formula {
    const char *source;
    struct typed_operator *operators;
    size_t count;
};

/* Fails if the formula, which has been parsed to `expr`, could mean something else. */
bool doubts_weigh(const struct typed_formula *formula, const struct expr *expr,
                  struct error *error);

/* For an operator that could not be parsed: if it looks like a percentage, this adds to the error
 * what to type for that. Its `end` is NULL if the second operand could not be read. */
void doubts_add_hint(const struct typed_operator *typed, struct error *error);
