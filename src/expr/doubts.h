/* Warnings about spellings that parse, but may not mean what they seem to. None of them is ever
 * part of a canonical spelling, so the command in a header does not warn. */
#pragma once

#include "expr/expr.h"

/* A run of operators of one level as it was typed, up to the operand that the parser has just read.
 * All four point into the source. */
struct typed_run {
    const char *start;
    const char *earlier_sign; /* the operator before the last, or `start` if there is none */
    const char *sign;         /* the last operator, or the last operand if it needed none */
    const char *end;
};

/* Whether the operator at `sign` is a `%` that touches a number and could be meant as "per cent".
 * The run starts at `start`. */
bool doubts_sees_percentage(const char *start, const char *sign);

/* These add to the expression's doubts, just after its last node was made from this run. */
void doubts_weigh_product(struct expr *expr, struct typed_run run);
void doubts_weigh_comparison(struct expr *expr, struct typed_run run);
