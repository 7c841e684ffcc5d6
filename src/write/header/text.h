/* The text of a header, and the pieces of C that fill the slots of its template. */
#pragma once

#include "write/header/contents.h"

/* The text of a header, up to its last line. */
void text_print(struct sink *sink, const struct contents *contents);

/* Prints the lines of --comment, in such a way that no text can be more than a comment. */
void comments_print(struct sink *sink, const struct contents *contents);

/* Prints one function for each lookup but the grid and the terms, which returns an entry however it
 * is stored. */
void readers_print(struct sink *sink, const struct contents *contents);

/* Prints a function for each width of entry in use, which loads one from an AVR's flash. */
void readers_print_loads(struct sink *sink, const struct contents *contents);

/* What avr-libc calls an entry of these bits: "byte", "word" or "dword". */
const char *readers_unit(uint32_t bits);

/* Prints the function pfx_opening_(balls), or pfx_rule_(take, left), which needs a rule that is an
 * expression. Both take and return the header's type, and hold the limit to the pile. They work
 * exactly, in the narrowest type that can. */
void limits_print_opening(struct sink *sink, const struct contents *contents);
void limits_print_rule(struct sink *sink, const struct contents *contents);

/* Prints the body of pfx_condition_(taken, pile), for a game that has one. */
void limits_print_condition(struct sink *sink, const struct contents *contents);

/* What pfx_wide_ stands for: the signed type of a condition, and of limits that are not affine. */
const char *limits_wide_type(const struct contents *contents);

/* Whether an expression in that type has this operator, which may need a helper like pfx_min_. */
bool limits_use(const struct contents *contents, enum expr_op op);

/* An expression as C, on the same numerators as the builder, so that the two agree exactly. The C
 * rounds a negative result toward 0, so the caller must hold it at 0. It calls the helpers
 * `prefix`_remainder_, `prefix`_min_ and so on. */
void header_print_expr(struct sink *sink, const struct expr *expr, const char *prefix);

/* Prints the C condition that says whether the list has `take`, given that it fits the pile. It is
 * a few comparisons, or a read of LOOKUP_ALLOWED. */
void allowed_print(struct sink *sink, const struct contents *contents);
