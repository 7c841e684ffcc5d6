/* An expression as C, on the same numerators as the builder, so that the two agree exactly. */
#ifndef BALLTAB_WRITE_HEADER_EXPR_H
#define BALLTAB_WRITE_HEADER_EXPR_H

#include "game/game.h"

/* The C rounds a negative result toward 0, so the caller must hold it at 0. It calls the helpers
 * `prefix`_min_, _max_, _floor_, _ceil_ and _remainder_. */
void header_print_expr(struct sink *sink, const struct expr *expr, const char *prefix);

#endif
