/* How the limit grows with the pile, under a rule that reads `left` alone. */
#pragma once

#include "expr/course.h"

/* Zeroed if nothing is proved. The limit is meant as it is in play, held between 0 and the pile. */
struct growth {
    bool is_gentle; /* it rises by 0 or 1 from each pile to the next, and does not stay at 0 */

    /* If `has_affine` is set, the limit is affine/denominator from the pile `affine_start` on.
     * Otherwise a gentle limit rises, in the long run, by more than 0 and less than 1 a pile. */
    bool has_affine;
    uint64_t affine_start;
    struct affine affine;
    int64_t denominator;
};

/* An affine rule that rises gets `has_affine`, however steep it is. Any other rule can get it only
 * if it is gentle. `binds` is false if the rule provably never forbids a take of any size. */
struct growth growth_find(const struct expr *rule, bool binds);

/* The limit at a pile of any size. The growth must be that of the rule, and not be zeroed. */
static inline uint64_t growth_limit(const struct growth *growth, const struct expr *rule,
                                    uint64_t pile) {
    return growth->has_affine && pile >= growth->affine_start
               ? affine_wide_value(&growth->affine, growth->denominator, 0, pile, pile)
               : expr_wide_value(rule, 0, pile, pile);
}
