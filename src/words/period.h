/* A period in words. */
#ifndef BALLTAB_WORDS_PERIOD_H
#define BALLTAB_WORDS_PERIOD_H

#include "pattern/finding.h"
#include "words/ranges.h"

/* More Grundy values than this are not spelled out. */
enum { MOST_VALUES = 100 };

/* The losing openings of a period of who wins. */
struct period_losses {
    struct ranges early; /* the piles below the preperiod */
    struct ranges remainders;
};

struct period_losses period_find_losses(const struct finding *finding);

/* Whether the losses, or the Grundy values, are too many to spell out. */
bool period_is_too_long(const struct finding *finding);

/* Whether each Grundy value is the pile's remainder by the period. */
bool period_values_are_remainders(const struct finding *finding);

/* Prints the Grundy values of the piles from `first` to before `end`. */
void period_print_values(struct sink *sink, const struct finding *finding, uint64_t first,
                         uint64_t end, const char *gap);

/* States the period. Returns whether that leaves no pile's result untold. */
bool period_state(struct sink *sink, const struct finding *finding);

#endif
