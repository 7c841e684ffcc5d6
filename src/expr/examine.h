/* What can be proved of an expression over a whole range of arguments. */
#pragma once

#include "expr/expr.h"

/* As the upper end of a range, there is no upper end. Negated, there is no lower end. */
#define ENDLESS INT64_MAX

struct range {
    int64_t low;
    int64_t high;
};

/* Each fact is on the safe side: an expression may behave better than can be proved here. */
struct expr_facts {
    bool fits;          /* no step leaves 64 bits */
    int64_t magnitude;  /* no step is further from 0 */
    bool never_falls;   /* as `take` grows */
    struct range value; /* rounded down and held at 0, but not to the pile; a test is 1 or 0 */
};

/* The ranges must not be empty or go below 0. They may be endless. */
struct expr_facts expr_examine(const struct expr *expr, struct range take, struct range pile);

/* Whether the value is provably never less than the smaller of the pile and `enough`, which may be
 * ENDLESS, while the pile is at least `least_pile`. */
bool expr_covers_pile(const struct expr *expr, struct range take, int64_t least_pile,
                      int64_t enough);

/* How a node of a condition can move as `take` grows and the pile stays. Neither is set if it does
 * not read `take`. */
struct trend {
    bool may_rise;
    bool may_fall;
};

/* Sets the trend of each node, for all piles. */
void expr_find_trends(const struct expr *expr, struct trend *trends);

/* Calls expr_examine for every take from 1 and every pile from 0, both up to `balls`. */
struct expr_facts expr_examine_piles(const struct expr *expr, uint64_t balls);
