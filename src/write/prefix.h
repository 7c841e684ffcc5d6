/* The prefix of the names in a header, such as "balls" in balls_wins. */
#pragma once

#include "write/format.h"

/* Whether every name that a header makes from `prefix` is an identifier that neither C nor C++
 * reserves. */
bool prefix_admit(const char *prefix, struct error *error);

/* The request's prefix, or else the stem of its file made into an admissible one. The caller frees
 * it. */
char *prefix_make(const struct request *request);
