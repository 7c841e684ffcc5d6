/* A finding in sentences that a student can use. They are ASCII, and go to a sink in memory, for
 * the caller to wrap. */
#ifndef BALLTAB_WORDS_PATTERN_H
#define BALLTAB_WORDS_PATTERN_H

#include "pattern/finding.h"

/* The pattern in a sentence or two, and whether it is proved. If it is not, finding_search must
 * have been called. */
void finding_state(struct sink *sink, const struct finding *finding);

/* The same, already wrapped to this width, for any sink. */
void finding_describe(struct sink *sink, const struct finding *finding, size_t width);

/* What more there is to say, such as how to play, in paragraphs that each end their line. */
void finding_explain(struct sink *sink, const struct finding *finding);

/* For words.c: the same two, for a base or a ladder and for a period. */
void terms_state(struct sink *sink, const struct pattern *pattern);
void terms_explain(struct sink *sink, const struct pattern *pattern);
void period_state(struct sink *sink, const struct finding *finding);

/* Prints a spreadsheet formula for a period, with the pile in A1: the Grundy value, or TRUE if the
 * opener loses. It prints nothing if there is no short one. */
void period_formula(struct sink *sink, const struct finding *finding);

#endif
