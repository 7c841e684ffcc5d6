/* The exact expressions of --rule, --opening and --only-if.
 *
 * An expression is a tree. Only constants may divide, so each node's value is an integer numerator
 * over a denominator that is known when the expression is parsed, and evaluation handles numerators
 * alone. For example, min(take/2, left/3) is min(3*take, 2*left) over 6. In a condition, a
 * node can also be a test, which is true or false. */
#pragma once

#include "base/arithmetic.h"
#include "base/sink.h"

enum {
    EXPR_MAX_LENGTH = 1000,
    EXPR_MAX_DEPTH = 50,
    EXPR_MAX_NODES = 2 * EXPR_MAX_LENGTH /* a character adds an operand and its operator at most */
};

/* Each kind has two variables, `take` and `pile`. In a rule, the pile is what the take leaves, and
 * the user calls it `left`. In an opening and a condition it is the pile before the move, which the
 * user calls `balls`. An opening has no take, and a condition's `left` is stored as `pile - take`.
 */
enum expr_kind { EXPR_RULE, EXPR_OPENING, EXPR_CONDITION };

/* The hash that a header carries for `balltab check` covers these numbers. To change one would make
 * users' committed headers stale, so they are fixed, and a new operator takes the next free one. */
enum expr_op {
    EXPR_AFFINE = 0,
    EXPR_ADD = 1,
    EXPR_SUBTRACT = 2,
    EXPR_MULTIPLY = 3,
    EXPR_DIVIDE = 4,
    EXPR_REMAINDER = 5,
    EXPR_MIN = 6,
    EXPR_MAX = 7,
    EXPR_FLOOR = 8,
    EXPR_CEIL = 9,
    EXPR_GCD = 10,
    EXPR_EQUAL = 11,
    EXPR_UNEQUAL = 12,
    EXPR_LESS = 13,
    EXPR_AT_MOST = 14,
    EXPR_GREATER = 15,
    EXPR_AT_LEAST = 16,
    EXPR_IS_PRIME = 17,
    EXPR_IS_SQUARE = 18,
    EXPR_NOT = 19,
    EXPR_AND = 20,
    EXPR_OR = 21
};

static inline bool expr_op_is_test(enum expr_op op) {
    return op >= EXPR_EQUAL && op <= EXPR_OR;
}

/* Whether a comparison is true where the first side less the second has this sign. */
static inline bool expr_op_accepts(enum expr_op op, int32_t sign) {
    if (sign == 0) {
        return op == EXPR_EQUAL || op == EXPR_AT_MOST || op == EXPR_AT_LEAST;
    }
    return op == EXPR_UNEQUAL || (sign < 0 ? op == EXPR_LESS || op == EXPR_AT_MOST
                                           : op == EXPR_GREATER || op == EXPR_AT_LEAST);
}

/* The numerator `take_factor * take + pile_factor * pile + constant`. */
struct affine {
    int64_t take_factor;
    int64_t pile_factor;
    int64_t constant;
};

/* An earlier node, and the factor that brings it to a denominator shared with its partner. */
struct expr_operand {
    size_t node;
    int64_t scale;
};

/* Every affine part, constants included, is folded into one EXPR_AFFINE leaf in lowest terms.
 * EXPR_DIVIDE only scales `first`; an operator with one operand has `second` equal to `first`.
 *
 * In every node but a leaf, `affine` is all zeros. So it may be read without a look at `op`, and a
 * factor that is not 0 shows a leaf. The hash in a header relies on this too. */
struct expr_node {
    enum expr_op op;
    int64_t denominator;
    struct affine affine;
    struct expr_operand first;
    struct expr_operand second;
};

/* What the user wrote, before any folding: `take-take` mentions `take`, but does not read it. */
struct expr_mentions {
    bool take;
    bool pile;
    bool min_or_remainder;
};

/* An expression as text, for people and for commands. It parses to the same tree. */
struct expr_spelling {
    char text[EXPR_MAX_LENGTH + 1];
    bool has_take; /* the text has this word in full */
    bool has_pile; /* the text has the pile's name in full: `left` or `balls` */
};

struct expr {
    enum expr_kind kind;
    struct expr_node *nodes; /* operands before their operator; the root is last */
    size_t count;
    struct expr_mentions mentions;

    /* The one canonical spelling of the tree. If that would be too long or too deep to be parsed
     * again, this is what the user typed, in lower case. */
    struct expr_spelling spelling;
    struct expr_spelling with_n; /* the same with `n` for the pile, which is never longer */
};

/* Text that could mean two games is refused if it is typed. If it is stored in a header, that
 * header has already been made from it, and so it means what it parses to. */
enum expr_origin { EXPR_TYPED, EXPR_STORED };

/* Call expr_free afterwards, whether or not this succeeds. */
bool expr_parse(struct expr *expr, enum expr_kind kind, const char *source, enum expr_origin origin,
                struct error *error);

/* Makes the opening that applies `rule`, which must not read `take`, to the whole pile. */
void expr_copy_as_opening(struct expr *opening, const struct expr *rule);

/* Harmless on a zeroed expression. */
void expr_free(struct expr *expr);

/* Questions about the tree. */
bool expr_uses(const struct expr *expr, enum expr_op op);
bool expr_reads_take(const struct expr *expr);
bool expr_reads_pile(const struct expr *expr);
bool expr_is_at_least_pile(const struct expr *expr);          /* provably, because it is affine */
bool expr_equals(const struct expr *a, const struct expr *b); /* whatever their kinds */

/* Whether the expression is just this fraction, which must be in lowest terms. */
bool expr_is_affine(const struct expr *expr, struct affine numerator, int64_t denominator);

/* The root's numerator. expr_examine must have found that a range with these arguments fits. */
int64_t expr_numerator(const struct expr *expr, int64_t take, int64_t pile);

/* The same for an operand of any node, with its scale. */
int64_t expr_operand_value(const struct expr *expr, struct expr_operand operand, int64_t take,
                           int64_t pile);

/* Whether the test at this node is true. The arguments must fit likewise. */
bool expr_holds(const struct expr *expr, size_t index, int64_t take, int64_t pile,
                const struct factor_table *factors);

static inline const struct expr_node *expr_root(const struct expr *expr) {
    return &expr->nodes[expr->count - 1];
}

static inline bool affine_is_constant(const struct affine *affine) {
    return affine->take_factor == 0 && affine->pile_factor == 0;
}

static inline int64_t affine_at(const struct affine *affine, int64_t take, int64_t pile) {
    return affine->take_factor * take + affine->pile_factor * pile + affine->constant;
}

/* The value as a limit: rounded down, and held between 0 and the pile. The arguments must fit, as
 * for expr_numerator. */
static inline uint32_t expr_limit(const struct expr *expr, uint32_t take, uint32_t pile) {
    const struct expr_node *const root = expr_root(expr);
    int64_t value = root->op == EXPR_AFFINE ? affine_at(&root->affine, take, pile)
                                            : expr_numerator(expr, take, pile);
    if (value <= 0) {
        return 0;
    }
    if (root->denominator > 1) {
        value /= root->denominator;
    }
    return value < pile ? (uint32_t)value : pile;
}

/* Rules and openings at arguments far past those of a table. The value rounded down and held
 * between 0 and `most`, which must be below 2^63. An affine expression is exact at any arguments
 * below 2^62. Any other must fit, as for expr_numerator or by expr_fits_every_pile. */
uint64_t expr_wide_value(const struct expr *expr, uint64_t take, uint64_t pile, uint64_t most);

/* The same for a numerator and a positive denominator. */
uint64_t affine_wide_value(const struct affine *affine, int64_t denominator, uint64_t take,
                           uint64_t pile, uint64_t most);
