/* A finding in sentences for a student who has not seen the manual. Each sentence is true by
 * itself: it names any bound that it has, and a list that goes on says how. */
#ifndef BALLTAB_WORDS_PATTERN_H
#define BALLTAB_WORDS_PATTERN_H

#include "pattern/finding.h"

/* The pattern, and whether it is proved, wrapped to this width. If it is not proved, finding_search
 * must have been called. */
void finding_describe(struct sink *sink, const struct finding *finding, size_t width);

/* What more there is to say, such as how to play, in paragraphs that each end their line. They go
 * to a sink in memory, for the caller to wrap. */
void finding_explain(struct sink *sink, const struct finding *finding);

/* Says so if the search went past the end of a takes file, or stopped short of a listed take.
 * Either way the finding may not be about the game that the user has in mind. Likewise for a sink
 * in memory. */
void finding_caution(struct sink *sink, const struct finding *finding);

#define GRUNDY_MEANING                                                                             \
    "the smallest number that is not the value of a position that one move can leave"
#define XOR_MEANING "their sum in binary without carries"

#endif
