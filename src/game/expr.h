/* The exact expressions of --rule and --opening.
 *
 * Only constants may divide, so each node's value is an integer numerator over a denominator
 * that is known when the expression is parsed. Evaluation handles numerators alone. */
#ifndef BALLTAB_GAME_EXPR_H
#define BALLTAB_GAME_EXPR_H

#include <stdint.h>

#include "base/sink.h"

enum {
    EXPR_MAX_LENGTH = 1000,
    EXPR_MAX_DEPTH = 50,
    EXPR_MAX_NODES = 2 * EXPR_MAX_LENGTH /* a character adds an operand and its operator at most */
};

/* An opening has no take, and calls the balls on the table `balls` where a rule says `left`. */
enum expr_kind { EXPR_RULE, EXPR_OPENING };

enum expr_op {
    EXPR_LINEAR,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_REMAINDER,
    EXPR_MIN,
    EXPR_MAX,
    EXPR_FLOOR,
    EXPR_CEIL
};

/* The numerator `take_factor * take + left_factor * left + constant`. */
struct linear {
    int64_t take_factor;
    int64_t left_factor;
    int64_t constant;
};

/* An earlier node, and the factor that brings it to a denominator shared with its partner. */
struct expr_operand {
    size_t node;
    int64_t scale;
};

/* Every linear part, constants included, is folded into one EXPR_LINEAR leaf in lowest terms.
 * EXPR_DIVIDE only scales `first`; EXPR_FLOOR and EXPR_CEIL have `second` equal to `first`. */
struct expr_node {
    enum expr_op op;
    int64_t denominator;
    struct linear linear;
    struct expr_operand first;
    struct expr_operand second;
};

/* What the user wrote, before any folding. */
struct expr_mentions {
    bool take;
    bool left;
    bool min_or_remainder;
};

struct expr {
    enum expr_kind kind;
    struct expr_node *nodes; /* operands before their operator; the root is last */
    size_t count;
    struct expr_mentions mentions;
    char text[EXPR_MAX_LENGTH + 1]; /* the canonical spelling, which parses to the same nodes */
};

/* Call expr_free afterwards, whether or not this succeeds. */
bool expr_parse(struct expr *expr, enum expr_kind kind, const char *source, struct error *error);
void expr_free(struct expr *expr);

/* What holds for every `take` from 1 and every `left` from 0, both up to a number of balls. */
struct expr_facts {
    bool fits;         /* no step leaves 64 bits; without this, nothing else is known */
    int64_t magnitude; /* no step is further from 0 */
    bool never_falls;  /* as `take` grows */
};
struct expr_facts expr_examine(const struct expr *expr, uint32_t balls);

/* The root's numerator. The arguments must be in a range that fits. */
int64_t expr_numerator(const struct expr *expr, uint32_t take, uint32_t left);

static inline const struct expr_node *expr_root(const struct expr *expr) {
    return &expr->nodes[expr->count - 1];
}

static inline bool linear_is_constant(const struct linear *linear) {
    return linear->take_factor == 0 && linear->left_factor == 0;
}

static inline int64_t linear_at(const struct linear *linear, uint32_t take, uint32_t left) {
    return linear->take_factor * take + linear->left_factor * left + linear->constant;
}

/* The value as a limit: rounded down, and held between 0 and `left`. */
static inline uint32_t expr_limit(const struct expr *expr, uint32_t take, uint32_t left) {
    const struct expr_node *const root = expr_root(expr);
    int64_t value = root->op == EXPR_LINEAR ? linear_at(&root->linear, take, left)
                                            : expr_numerator(expr, take, left);
    if (value <= 0) {
        return 0;
    }
    if (root->denominator > 1) {
        value /= root->denominator;
    }
    return value < left ? (uint32_t)value : left;
}

#endif
