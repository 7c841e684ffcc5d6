/* Prints the C that works out a header's limits: exactly, and in the narrowest type that can. */
#ifndef BALLTAB_WRITE_HEADER_LIMITS_H
#define BALLTAB_WRITE_HEADER_LIMITS_H

#include "write/header/contents.h"

/* Prints the function p_opening_(balls), or p_rule_(take, left), which needs a rule that is an
 * expression. Both take and return the header's type, and hold the limit to the pile. */
void limits_print_opening(struct sink *sink, const struct contents *contents);
void limits_print_rule(struct sink *sink, const struct contents *contents);

/* Expressions that are not affine share a signed type, p_wide_. These tell whether it is needed,
 * and print what it stands for. */
bool limits_need_wide(const struct contents *contents);
void limits_print_wide(struct sink *sink, const struct contents *contents);

/* Whether the helper for this operator is needed, such as p_min_. */
bool limits_use(const struct contents *contents, enum expr_op op);

#endif
