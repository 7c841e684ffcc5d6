/* How the limit grows with the pile, under a rule that reads `left` alone. */
#pragma once

#include "expr/course.h"

/* Zeroed if nothing is proved. The limit is meant as it is in play, held between 0 and the pile. */
struct growth {
    bool is_gentle; /* it rises by 0 or 1 from each pile to the next, and does not stay at 0 */

    /* From the pile `line_start` on, the limit is that of the affine rule line/denominator. A
     * gentle limit that has no line has a slope between 0 and 1, and neither of those. */
    bool has_line;
    uint64_t line_start;
    struct affine line;
    int64_t denominator;
};

/* An affine rule that rises has a line, however steep it is. Any other has one only if it is
 * gentle. `binds` is false if the rule provably never forbids a take of any size. */
struct growth growth_find(const struct expr *rule, bool binds);

/* The limit at a pile of any size. The growth must be that of the rule, and not be zeroed. */
static inline uint64_t growth_limit(const struct growth *growth, const struct expr *rule,
                                    uint64_t pile) {
    return growth->has_line && pile >= growth->line_start
               ? affine_wide_value(&growth->line, growth->denominator, 0, pile, pile)
               : expr_wide_value(rule, 0, pile, pile);
}
