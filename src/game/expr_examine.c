/* What can be proved of an expression over a range, by interval arithmetic. */
#include "game/expr.h"

#include "base/util.h"
#include "game/expr_math.h"

/* Where a numerator can lie, and how it can move when `take` grows. */
struct span {
    int64_t low;
    int64_t high;
    bool may_rise;
    bool may_fall;
};

struct survey {
    bool overflow;
    int64_t magnitude;
};

static struct span constant(int64_t value) {
    return (struct span){value, value, false, false};
}

static struct span noted(struct survey *survey, struct span span) {
    const int64_t magnitude = span.high > -span.low ? span.high : -span.low;
    if (magnitude > survey->magnitude) {
        survey->magnitude = magnitude;
    }
    return span;
}

static struct span sum(struct survey *survey, struct span a, struct span b) {
    return noted(survey, (struct span){checked_add(a.low, b.low, &survey->overflow),
                                       checked_add(a.high, b.high, &survey->overflow),
                                       a.may_rise || b.may_rise, a.may_fall || b.may_fall});
}

/* Whether the movement of `a` can raise the product `a * b`. */
static bool can_raise(struct span a, struct span b) {
    return (a.may_rise && b.high > 0) || (a.may_fall && b.low < 0);
}

static struct span negated(struct span a) {
    return (struct span){-a.high, -a.low, a.may_fall, a.may_rise};
}

static struct span product(struct survey *survey, struct span a, struct span b) {
    struct span result = {INT64_MAX, -INT64_MAX, can_raise(a, b) || can_raise(b, a),
                          can_raise(negated(a), b) || can_raise(negated(b), a)};
    const int64_t corners[][2] = {
        {a.low, b.low}, {a.low, b.high}, {a.high, b.low}, {a.high, b.high}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const int64_t corner = checked_multiply(corners[i][0], corners[i][1], &survey->overflow);
        result.low = corner < result.low ? corner : result.low;
        result.high = corner > result.high ? corner : result.high;
    }
    return noted(survey, result);
}

static struct span scaled(struct survey *survey, struct span a, int64_t factor) {
    return product(survey, a, noted(survey, constant(factor)));
}

static struct span linear_span(struct survey *survey, const struct linear *linear, uint32_t balls) {
    const struct span take = {1, balls, true, false};
    const struct span left = {0, balls, false, false};
    const struct span terms[] = {scaled(survey, take, linear->take_factor),
                                 scaled(survey, left, linear->left_factor),
                                 noted(survey, constant(linear->constant))};
    /* A header may add the terms in any order. */
    sum(survey, terms[0], terms[2]);
    sum(survey, terms[1], terms[2]);
    return sum(survey, sum(survey, terms[0], terms[1]), terms[2]);
}

static struct span operator_span(struct survey *survey, const struct expr *expr,
                                 const struct expr_node *node, struct span a, struct span b) {
    const bool may_rise = a.may_rise || b.may_rise;
    const bool may_fall = a.may_fall || b.may_fall;
    switch (node->op) {
    case EXPR_ADD:
        return sum(survey, a, b);
    case EXPR_SUBTRACT:
        return sum(survey, a, negated(b));
    case EXPR_MULTIPLY:
        return product(survey, a, b);
    case EXPR_REMAINDER:
        return (struct span){0, b.high - 1, may_rise || may_fall, may_rise || may_fall};
    default: /* the rest never fall as an operand grows, so the ends give the ends */
        return (struct span){expr_apply(expr, node, a.low, b.low),
                             expr_apply(expr, node, a.high, b.high), may_rise, may_fall};
    }
}

struct expr_facts expr_examine(const struct expr *expr, uint32_t balls) {
    balls = max_u32(balls, 1);
    struct survey survey = {false, balls};
    struct span spans[EXPR_MAX_NODES] = {{0}};
    for (size_t i = 0; i < expr->count; i++) {
        const struct expr_node *const node = &expr->nodes[i];
        noted(&survey, constant(node->denominator));
        if (node->op == EXPR_LINEAR) {
            spans[i] = linear_span(&survey, &node->linear, balls);
            continue;
        }
        const struct span a = scaled(&survey, spans[node->first.node], node->first.scale);
        const struct span b = scaled(&survey, spans[node->second.node], node->second.scale);
        spans[i] = operator_span(&survey, expr, node, a, b);
    }
    return (struct expr_facts){!survey.overflow, survey.magnitude,
                               !spans[expr->count - 1].may_fall};
}
