/* A base or a ladder in words. */
#ifndef BALLTAB_WORDS_TERMS_H
#define BALLTAB_WORDS_TERMS_H

#include "pattern/pattern.h"

/* States the pattern. Returns whether the statement holds for every pile. */
bool terms_state(struct sink *sink, const struct pattern *pattern);

/* How to play, in paragraphs that each end their line. `needs_terms` says that terms_state has not
 * been called. */
void terms_explain_base(struct sink *sink, const struct pattern *pattern, bool needs_terms);
void terms_explain_ladder(struct sink *sink, const struct pattern *pattern);

/* What the terms of a base are called, such as "Fibonacci numbers", or NULL. */
const char *terms_name(const struct pattern *pattern);

/* Prints "44 = 34 + 8 + 2", the sum of a base's terms for a pile from 1 up. */
void terms_print_sum(struct sink *sink, const struct pattern *pattern, uint64_t balls);

#endif
