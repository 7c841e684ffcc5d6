/* The condition of --only-if: whether it holds of a take, and how far it is safe to skip. */
#ifndef BALLTAB_GAME_CONDITION_H
#define BALLTAB_GAME_CONDITION_H

#include "expr/examine.h"

/* Starts zeroed, and ends with condition_free. */
struct condition {
    struct expr expr;
    struct trend *trends;      /* by node */
    struct divisors *divisors; /* by node: those that it last asked for */
    struct factor_table factors;
};

bool condition_parse(struct condition *condition, const char *source, struct error *error);
void condition_free(struct condition *condition);

/* Prepares to be asked often about numbers up to `most`. This only saves time. */
void condition_prepare(struct condition *condition, uint32_t most);

/* Here and below, a take is from 1 up to the pile, and expr_examine must have found that it fits.
 */
static inline bool condition_holds(const struct condition *condition, uint32_t balls,
                                   uint32_t take) {
    return expr_holds(&condition->expr, condition->expr.count - 1, take, balls,
                      &condition->factors);
}

/* A lower bound on the first take from `from` to `most` for which condition_holds gives `wanted`.
 * It is at least `from`, and is `most` + 1 if there is surely no such take. */
uint32_t condition_skip(const struct condition *condition, bool wanted, uint32_t balls,
                        uint32_t from, uint32_t most);

#endif
