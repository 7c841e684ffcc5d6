/* The prefix of a header's names. */
#ifndef BALLTAB_WRITE_PREFIX_H
#define BALLTAB_WRITE_PREFIX_H

#include "write/format.h"

/* Whether every name made from `prefix` is an identifier that neither C nor C++ reserves. */
bool prefix_admit(const char *prefix, struct error *error);

/* The request's prefix, or else the stem of its file made into an admissible one. */
void prefix_print(struct sink *sink, const struct request *request);

#endif
