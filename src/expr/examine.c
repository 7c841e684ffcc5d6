/* Interval arithmetic: each node gets the range of its numerator, and the directions in which it
 * can move when `take` grows, from those of its operands. For example, with `take` from 1 to 9,
 * `10-take` lies between 1 and 9 and may fall, and so may `min(10-take, 5)`, from 1 to 5.
 *
 * An end that leaves 64 bits becomes ENDLESS and stays so. That keeps every range true of the
 * exact values, even where the program could not work those values out. */
#include "expr/examine.h"

#include "expr/math.h"

/* Where a numerator can lie, and how it can move when `take` grows. */
struct span {
    int64_t low;
    int64_t high;
    bool may_rise;
    bool may_fall;
};

/* What all the steps so far have shown. */
struct totals {
    bool overflow;
    int64_t magnitude;
};

static bool is_endless(int64_t end) {
    return end == ENDLESS || end == -ENDLESS;
}

static struct span constant(int64_t value) {
    return (struct span){value, value, false, false};
}

static int64_t size_of(struct span span) {
    return span.high > -span.low ? span.high : -span.low;
}

/* Adds a step to the totals. A lower end that grew past 64 bits is still a finite number, so it
 * is put just below ENDLESS; likewise an upper end that sank. */
static struct span noted(struct totals *totals, struct span span) {
    if (size_of(span) > totals->magnitude) {
        totals->magnitude = size_of(span);
    }
    span.low -= span.low == ENDLESS;
    span.high += span.high == -ENDLESS;
    return span;
}

static int64_t add_ends(struct totals *totals, int64_t a, int64_t b) {
    bool overflow = false;
    const int64_t sum = checked_add(a, b, &overflow);
    totals->overflow |= overflow;
    if (is_endless(a) || is_endless(b)) {
        return is_endless(a) ? a : b;
    }
    return !overflow ? sum : a > 0 ? ENDLESS : -ENDLESS;
}

static int64_t multiply_ends(struct totals *totals, int64_t a, int64_t b) {
    bool overflow = false;
    const int64_t product = checked_multiply(a, b, &overflow);
    totals->overflow |= overflow;
    return !overflow ? product : (a > 0) == (b > 0) ? ENDLESS : -ENDLESS;
}

static struct span sum(struct totals *totals, struct span a, struct span b) {
    return noted(totals,
                 (struct span){add_ends(totals, a.low, b.low), add_ends(totals, a.high, b.high),
                               a.may_rise || b.may_rise, a.may_fall || b.may_fall});
}

/* Whether the movement of `a` can raise the product `a * b`. */
static bool can_raise(struct span a, struct span b) {
    return (a.may_rise && b.high > 0) || (a.may_fall && b.low < 0);
}

static struct span negated(struct span a) {
    return (struct span){-a.high, -a.low, a.may_fall, a.may_rise};
}

static struct span product(struct totals *totals, struct span a, struct span b) {
    struct span result = {ENDLESS, -ENDLESS, can_raise(a, b) || can_raise(b, a),
                          can_raise(negated(a), b) || can_raise(negated(b), a)};
    const int64_t corners[][2] = {
        {a.low, b.low}, {a.low, b.high}, {a.high, b.low}, {a.high, b.high}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const int64_t corner = multiply_ends(totals, corners[i][0], corners[i][1]);
        result.low = corner < result.low ? corner : result.low;
        result.high = corner > result.high ? corner : result.high;
    }
    return noted(totals, result);
}

static struct span scaled(struct totals *totals, struct span a, int64_t factor) {
    return product(totals, a, noted(totals, constant(factor)));
}

static struct span affine_span(struct totals *totals, const struct affine *affine,
                               struct range take, struct range pile) {
    const struct span terms[] = {
        scaled(totals, (struct span){take.low, take.high, true, false}, affine->take_factor),
        scaled(totals, (struct span){pile.low, pile.high, false, false}, affine->pile_factor),
        noted(totals, constant(affine->constant))};
    /* A header may add the terms in any order, so every partial sum counts as a step. */
    sum(totals, terms[0], terms[2]);
    sum(totals, terms[1], terms[2]);
    return sum(totals, sum(totals, terms[0], terms[1]), terms[2]);
}

/* For the operators that never fall as an operand grows, the ends give the ends. */
static int64_t apply_to_ends(const struct expr *expr, const struct expr_node *node, int64_t a,
                             int64_t b) {
    const bool rounds = node->op == EXPR_FLOOR || node->op == EXPR_CEIL;
    return rounds && is_endless(a) ? a : expr_apply(expr, node, a, b);
}

/* Where the divisor is 0, the remainder is the number itself. */
static struct span remainder_span(struct span a, struct span b, bool may_move) {
    struct span span = {0, size_of(b) - (size_of(b) < ENDLESS && size_of(b) > 0), may_move,
                        may_move};
    if (b.low <= 0 && b.high >= 0) {
        span.low = a.low < 0 ? a.low : 0;
        span.high = a.high > span.high ? a.high : span.high;
    }
    return span;
}

/* The range of a test is 1 to 1 if it surely holds, 0 to 0 if it surely fails, and else 0 to 1. */
static struct span test_span(enum expr_op op, struct span a, struct span b, bool may_move) {
    struct span span = {0, 1, may_move, may_move};
    if (op == EXPR_IS_PRIME || op == EXPR_IS_SQUARE) {
        if (a.low == a.high) {
            span.low = span.high = expr_test_number(op, a.low, &(struct factor_table){0});
        }
    } else if (op == EXPR_NOT) {
        span.low = !a.high;
        span.high = !a.low;
    } else if (op == EXPR_AND || op == EXPR_OR) {
        span.low = op == EXPR_AND ? a.low & b.low : a.low | b.low;
        span.high = op == EXPR_AND ? a.high & b.high : a.high | b.high;
    } else {
        const bool can_be[] = {a.low < b.high, a.low <= b.high && b.low <= a.high, b.low < a.high};
        span = (struct span){1, 0, may_move, may_move};
        for (int32_t sign = -1; sign <= 1; sign++) {
            span.low &= !can_be[sign + 1] || expr_op_accepts(op, sign);
            span.high |= can_be[sign + 1] && expr_op_accepts(op, sign);
        }
    }
    return span;
}

static struct span operator_span(struct totals *totals, const struct expr *expr,
                                 const struct expr_node *node, struct span a, struct span b) {
    const bool may_rise = a.may_rise || b.may_rise;
    const bool may_fall = a.may_fall || b.may_fall;
    const bool may_move = may_rise || may_fall;
    if (expr_op_is_test(node->op)) {
        return test_span(node->op, a, b, may_move);
    }
    if (expr->kind == EXPR_CONDITION && (node->op == EXPR_REMAINDER || node->op == EXPR_GCD) &&
        a.low == a.high && b.low == b.high) {
        return constant(expr_apply(expr, node, a.low, b.low));
    }
    switch (node->op) {
    case EXPR_ADD:
        return sum(totals, a, b);
    case EXPR_SUBTRACT:
        return sum(totals, a, negated(b));
    case EXPR_MULTIPLY:
        return product(totals, a, b);
    case EXPR_REMAINDER:
        return remainder_span(a, b, may_move);
    case EXPR_GCD:
        return (struct span){0, size_of(a) > size_of(b) ? size_of(a) : size_of(b), may_move,
                             may_move};
    default:
        return (struct span){apply_to_ends(expr, node, a.low, b.low),
                             apply_to_ends(expr, node, a.high, b.high), may_rise, may_fall};
    }
}

static int64_t as_limit(int64_t numerator, int64_t denominator) {
    return numerator <= 0 ? 0 : numerator == ENDLESS ? ENDLESS : numerator / denominator;
}

/* Sets the span of each node. */
static struct totals find_spans(struct span *spans, const struct expr *expr, struct range take,
                                struct range pile) {
    struct totals totals = {.magnitude = take.high > pile.high ? take.high : pile.high};
    memset(spans, 0, expr->count * sizeof *spans);
    for (size_t i = 0; i < expr->count; i++) {
        const struct expr_node *const node = &expr->nodes[i];
        noted(&totals, constant(node->denominator));
        if (node->op == EXPR_AFFINE) {
            spans[i] = affine_span(&totals, &node->affine, take, pile);
            /* A condition is asked only about takes that fit, so `pile - take` is at least 0. */
            if (expr->kind == EXPR_CONDITION && node->affine.take_factor < 0 &&
                node->affine.pile_factor >= -node->affine.take_factor) {
                spans[i].low = node->affine.constant;
            }
            continue;
        }
        const struct span a = scaled(&totals, spans[node->first.node], node->first.scale);
        const struct span b = scaled(&totals, spans[node->second.node], node->second.scale);
        spans[i] = operator_span(&totals, expr, node, a, b);
    }
    return totals;
}

struct expr_facts expr_examine(const struct expr *expr, struct range take, struct range pile) {
    struct span spans[EXPR_MAX_NODES];
    const struct totals totals = find_spans(spans, expr, take, pile);
    const struct span root = spans[expr->count - 1];
    const int64_t denominator = expr_root(expr)->denominator;
    return (struct expr_facts){
        .fits = !totals.overflow,
        .magnitude = totals.magnitude,
        .never_falls = !root.may_fall,
        .value = {as_limit(root.low, denominator), as_limit(root.high, denominator)}};
}

/* The arguments of expr_covers_pile, and the span of each node under them. */
struct cover {
    const struct expr *expr;
    struct range take;
    struct range pile; /* up to the value that is enough */
    struct span spans[EXPR_MAX_NODES];
};

/* A straight line is above the pile throughout a range if it is so at both ends. */
static bool affine_covers(const struct cover *cover, const struct expr_node *node) {
    const struct affine *const affine = &node->affine;
    const int64_t take = affine->take_factor >= 0 ? cover->take.low : cover->take.high;
    const bool has_end = cover->pile.high != ENDLESS;
    const uint64_t ends[] = {(uint64_t)cover->pile.low,
                             (uint64_t)(has_end ? cover->pile.high : cover->pile.low)};
    bool covers = take != ENDLESS && affine->pile_factor >= (has_end ? 0 : node->denominator);
    for (size_t i = 0; covers && i < COUNT_OF(ends); i++) {
        covers = affine_wide_value(affine, node->denominator, (uint64_t)take, ends[i], ends[i]) ==
                 ends[i];
    }
    return covers;
}

static bool is_at_least(const struct cover *cover, size_t index, int64_t bound) {
    const int64_t low = cover->spans[index].low;
    return low >= 0 && low / cover->expr->nodes[index].denominator >= bound;
}

static bool node_covers(const struct cover *cover, size_t index) {
    const struct expr_node *const node = &cover->expr->nodes[index];
    const size_t a = node->first.node;
    const size_t b = node->second.node;
    if (is_at_least(cover, index, cover->pile.high)) {
        return true;
    }
    switch (node->op) {
    case EXPR_AFFINE:
        return affine_covers(cover, node);
    case EXPR_ADD:
    case EXPR_MULTIPLY: /* the other operand must take nothing away */
        return (is_at_least(cover, b, node->op == EXPR_MULTIPLY) && node_covers(cover, a)) ||
               (is_at_least(cover, a, node->op == EXPR_MULTIPLY) && node_covers(cover, b));
    case EXPR_MIN:
        return node_covers(cover, a) && node_covers(cover, b);
    case EXPR_MAX:
        return node_covers(cover, a) || node_covers(cover, b);
    default:
        return (node->op == EXPR_FLOOR || node->op == EXPR_CEIL) && node_covers(cover, a);
    }
}

bool expr_covers_pile(const struct expr *expr, struct range take, int64_t least_pile,
                      int64_t enough) {
    struct cover cover;
    cover.expr = expr;
    cover.take = take;
    cover.pile = (struct range){least_pile, enough};
    find_spans(cover.spans, expr, take, (struct range){least_pile, ENDLESS});
    return node_covers(&cover, expr->count - 1);
}

void expr_find_trends(const struct expr *expr, struct trend *trends) {
    struct span spans[EXPR_MAX_NODES];
    find_spans(spans, expr, (struct range){1, ENDLESS}, (struct range){0, ENDLESS});
    for (size_t i = 0; i < expr->count; i++) {
        trends[i] = (struct trend){spans[i].may_rise, spans[i].may_fall};
    }
}

struct expr_facts expr_examine_piles(const struct expr *expr, uint64_t balls) {
    const int64_t most = balls > 0 ? (int64_t)balls : 1;
    return expr_examine(expr, (struct range){1, most}, (struct range){0, most});
}
