/* What one test of a condition asks of the take, or of what the take leaves, in the terms that a
 * sentence can use. */
#pragma once

#include "expr/expr.h"

enum relation {
    RELATION_EQUAL,
    RELATION_BELOW,
    RELATION_ABOVE,
    RELATION_DIVISOR,
    RELATION_MULTIPLE,
    RELATION_SHARES_FACTOR,
    RELATION_EVEN,
    RELATION_PRIME,
    RELATION_SQUARE
};

enum amount_kind {
    AMOUNT_NONE, /* even, prime and square need no amount */
    AMOUNT_NUMBER,
    AMOUNT_PILE,
    AMOUNT_LEFT,
    AMOUNT_SHARE /* a proper fraction of the pile */
};

enum rounding { ROUNDED_NOT, ROUNDED_DOWN, ROUNDED_UP };

struct amount {
    enum amount_kind kind;
    int64_t number;      /* the number, or the numerator of the share */
    int64_t denominator; /* of the share */
    enum rounding rounding;
};

struct demand {
    bool is_of_left;
    bool is_denied;
    enum relation relation;
    struct amount amount;
};

/* Reads a comparison, is_prime or is_square. Returns false if it is of no kind that has words. */
bool demand_find(const struct expr *expr, const struct expr_node *test, struct demand *demand);
