/* Prints the C condition that says whether `take` is allowed, given that it fits the pile. It is a
 * few comparisons, or a read of LOOKUP_ALLOWED. */
#ifndef BALLTAB_WRITE_HEADER_ALLOWED_H
#define BALLTAB_WRITE_HEADER_ALLOWED_H

#include "write/header/contents.h"

void allowed_print(struct sink *sink, const struct contents *contents);

#endif
