/* How to play a game whose table has a proved period. */
#ifndef BALLTAB_WORDS_STRATEGY_H
#define BALLTAB_WORDS_STRATEGY_H

#include "pattern/pattern.h"

/* Prints paragraphs that each end their line. */
void strategy_explain(struct sink *sink, const struct pattern *pattern);

#endif
