/* The condition of --only-if: which takes pass it, and how far it is safe to skip. */
#pragma once

#include "base/bits.h"
#include "expr/examine.h"

/* Some of 64 neighbouring takes: the bit i stands for the take `first` + i. */
struct take_block {
    uint32_t first;
    uint64_t bits;
};

/* What is known of the part of the condition below one node. It is fixed once that is parsed. */
struct condition_part {
    struct trend trend;
    bool is_of_take; /* it reads nothing but `take` */
    bool is_of_left; /* it reads nothing but `left` */
    /* Of a comparison: as the take grows, the first side less the second never falls (1), never
     * rises (-1), or may do both (0). */
    int32_t direction;
};

/* What is kept of one part to save time. Nothing in it changes an answer. */
struct part_cache {
    /* condition_skip writes this. */
    struct divisors divisors; /* those that it last asked for */

    /* block_select writes the rest. */
    uint64_t *column; /* by take, its values at `column_pile`; a test has a bit for each */
    uint32_t column_pile;
    uint32_t values_pile;
    int64_t values[WORD_BITS]; /* for the block that is being tried */
};

/* Starts zeroed, and ends with condition_free. */
struct condition {
    struct expr expr;
    struct condition_part *parts; /* by node */
    uint32_t reach;               /* the largest pile that it is prepared for */
    bool is_costly;               /* it needs a division or the like anew for each pile and take */

    /* What these point to is written even where the condition is const. So one condition must not
     * be asked from two threads at once. */
    struct part_cache *caches;    /* by node */
    struct factor_table *factors; /* condition_prepare and block_select grow it */
};

bool condition_parse(struct condition *condition, const char *source, enum expr_origin origin,
                     struct error *error);
void condition_free(struct condition *condition);

/* Prepares for the piles up to `most`, at which expr_examine must have found that it fits. The
 * functions below need such a pile, and takes from 1 up to the pile. */
void condition_prepare(struct condition *condition, uint32_t most);

static inline bool condition_holds(const struct condition *condition, uint32_t balls,
                                   uint32_t take) {
    return expr_holds(&condition->expr, condition->expr.count - 1, take, balls, condition->factors);
}

/* A lower bound on the first take from `from` to `most` for which condition_holds gives `wanted`.
 * It is at least `from`, and is `most` + 1 if there is surely no such take. It writes the
 * condition's caches. */
uint32_t condition_skip(const struct condition *condition, bool wanted, uint32_t balls,
                        uint32_t from, uint32_t most);

static inline bool part_reads_take(const struct condition_part *part) {
    return part->trend.may_rise || part->trend.may_fall;
}
