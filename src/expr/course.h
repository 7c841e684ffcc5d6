/* How an expression that reads only the pile moves as the pile grows. */
#pragma once

#include "expr/expr.h"

/* What is proved of a whole number v that depends on the pile n, for every n from some pile on. */
struct course {
    bool is_known; /* nothing else is set if it is not */

    /* From one pile to the next, v changes by this much. */
    int64_t least_step;
    int64_t most_step;

    /* If there is a slope, it is rise/run in lowest terms, and `run*v - rise*n` lies from `low` to
     * `high`. That difference repeats after `period` piles, which is 0 if it would be very many. */
    bool has_slope;
    int64_t rise;
    int64_t run;
    int64_t low;
    int64_t high;
    int64_t period;
};

/* The course of the expression's value, rounded down, from the pile `first` on, which must be at
 * most LAST_COURSE_START. It is not known if the expression multiplies the pile by itself. */
struct course expr_course(const struct expr *expr, uint64_t first);
#define LAST_COURSE_START (UINT64_C(1) << 60)

/* Whether expr_wide_value is exact at every pile below 2^62. */
bool expr_fits_every_pile(const struct expr *expr);
