/* As in examine.c, each node's numerator gets its bounds from those of its operands. But these are
 * bounds on its steps, and on its distance from a straight line, so they hold at every size.
 *
 * For example, `left` has the step 1. So floor(left/3) has the steps 0 and 1, and lies at most 2/3
 * below left/3. Then left - floor(left/3) has the steps 1 and 0, and lies at most 2/3 above
 * 2*left/3, which makes it the same as (2*left + 2)/3, rounded down. */
#include "expr/course.h"

#include "expr/examine.h"
#include "expr/math.h"

enum { MOST_PERIOD = 4096 };

static int64_t smaller(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static int64_t common_period(int64_t a, int64_t b) {
    if (a == 0 || b == 0 || a > MOST_PERIOD || b > MOST_PERIOD) {
        return 0;
    }
    const int64_t period = a / common_divisor(a, b) * b;
    return period <= MOST_PERIOD ? period : 0;
}

/* Brings the slope to lowest terms. The difference from the line is a whole number, so its bounds
 * round inward. */
static struct course reduced(struct course a) {
    const int64_t divisor = common_divisor(a.rise, a.run);
    a.rise /= divisor;
    a.run /= divisor;
    a.low = divide_up(a.low, divisor);
    a.high = divide_down(a.high, divisor);
    return a;
}

static struct course of_affine(const struct affine *affine) {
    return (struct course){.least_step = affine->pile_factor,
                           .most_step = affine->pile_factor,
                           .has_slope = true,
                           .rise = affine->pile_factor,
                           .run = 1,
                           .low = affine->constant,
                           .high = affine->constant,
                           .period = 1};
}

static struct course scaled(struct course a, int64_t factor, bool *overflow) {
    struct course result = a;
    result.least_step = checked_multiply(factor, factor < 0 ? a.most_step : a.least_step, overflow);
    result.most_step = checked_multiply(factor, factor < 0 ? a.least_step : a.most_step, overflow);
    result.rise = checked_multiply(factor, a.rise, overflow);
    result.low = checked_multiply(factor, factor < 0 ? a.high : a.low, overflow);
    result.high = checked_multiply(factor, factor < 0 ? a.low : a.high, overflow);
    return reduced(result);
}

static int64_t add_products(int64_t a, int64_t a_factor, int64_t b, int64_t b_factor,
                            bool *overflow) {
    return checked_add(checked_multiply(a, a_factor, overflow),
                       checked_multiply(b, b_factor, overflow), overflow);
}

static struct course sum(struct course a, struct course b, bool *overflow) {
    const int64_t a_factor = b.run / common_divisor(a.run, b.run);
    const int64_t b_factor = a.run / common_divisor(a.run, b.run);
    return reduced(
        (struct course){.least_step = checked_add(a.least_step, b.least_step, overflow),
                        .most_step = checked_add(a.most_step, b.most_step, overflow),
                        .has_slope = a.has_slope && b.has_slope,
                        .rise = add_products(a.rise, a_factor, b.rise, b_factor, overflow),
                        .run = checked_multiply(a.run, a_factor, overflow),
                        .low = add_products(a.low, a_factor, b.low, b_factor, overflow),
                        .high = add_products(a.high, a_factor, b.high, b_factor, overflow),
                        .period = common_period(a.period, b.period)});
}

static struct course difference(struct course a, struct course b, bool *overflow) {
    return sum(a, scaled(b, -1, overflow), overflow);
}

/* The rounding loses up to `unit - 1`. It loses the same again wherever the number has grown by a
 * multiple of the unit, and it does so in any period that is a multiple of the new run. */
static struct course rounded_down(struct course a, int64_t unit, bool *overflow) {
    a.least_step = divide_down(a.least_step, unit);
    a.most_step = divide_up(a.most_step, unit);
    a.low = add_products(a.low, 1, a.run, 1 - unit, overflow);
    a.run = checked_multiply(a.run, unit, overflow);
    a = reduced(a);
    a.period = common_period(a.period, a.run);
    return a;
}

static struct course rounded_up(struct course a, int64_t unit, bool *overflow) {
    return scaled(rounded_down(scaled(a, -1, overflow), unit, overflow), -1, overflow);
}

static struct course remainder_by(struct course a, int64_t divisor, bool *overflow) {
    const struct course multiple = scaled(rounded_down(a, divisor, overflow), divisor, overflow);
    struct course rest = difference(a, multiple, overflow);
    rest.least_step = larger(rest.least_step, 1 - divisor);
    rest.most_step = smaller(rest.most_step, divisor - 1);
    rest.low = larger(rest.low, 0); /* the two slopes cancel, so these bound the rest itself */
    rest.high = smaller(rest.high, divisor - 1);
    return rest;
}

/* A whole number that is above -1 is not negative. */
static bool is_never_below(struct course a, struct course b, uint64_t first, bool *overflow) {
    const struct course lead = difference(a, b, overflow);
    const struct affine bound = {0, lead.rise, checked_add(lead.low, lead.run, overflow)};
    return lead.has_slope && lead.rise >= 0 && affine_wide_value(&bound, 1, 0, first, 1) > 0;
}

/* The larger of two numbers never changes by less than both do, or by more. */
static struct course maximum(struct course a, struct course b, uint64_t first, bool *overflow) {
    if (is_never_below(a, b, first, overflow)) {
        return a;
    }
    if (is_never_below(b, a, first, overflow)) {
        return b;
    }
    return (struct course){.least_step = smaller(a.least_step, b.least_step),
                           .most_step = larger(a.most_step, b.most_step),
                           .has_slope =
                               a.has_slope && b.has_slope && a.rise == b.rise && a.run == b.run,
                           .rise = a.rise,
                           .run = a.run,
                           .low = larger(a.low, b.low),
                           .high = larger(a.high, b.high),
                           .period = common_period(a.period, b.period)};
}

static struct course minimum(struct course a, struct course b, uint64_t first, bool *overflow) {
    const struct course opposite =
        maximum(scaled(a, -1, overflow), scaled(b, -1, overflow), first, overflow);
    return scaled(opposite, -1, overflow);
}

static bool is_constant(struct course a) {
    return a.has_slope && a.rise == 0 && a.low == a.high;
}

/* A product that has no constant factor counts as an overflow, since its steps have no bound. */
static struct course of_operator(const struct expr *expr, const struct expr_node *node,
                                 const struct course *courses, uint64_t first, bool *overflow) {
    const struct course a = scaled(courses[node->first.node], node->first.scale, overflow);
    const struct course b = scaled(courses[node->second.node], node->second.scale, overflow);
    const int64_t unit = expr->nodes[node->first.node].denominator;
    switch (node->op) {
    case EXPR_ADD:
        return sum(a, b, overflow);
    case EXPR_SUBTRACT:
        return difference(a, b, overflow);
    case EXPR_MULTIPLY:
        *overflow |= !is_constant(a) && !is_constant(b);
        return is_constant(a) ? scaled(b, a.low, overflow) : scaled(a, b.low, overflow);
    case EXPR_REMAINDER:
        return remainder_by(a, b.low, overflow);
    case EXPR_MIN:
        return minimum(a, b, first, overflow);
    case EXPR_MAX:
        return maximum(a, b, first, overflow);
    case EXPR_FLOOR:
        return rounded_down(a, unit, overflow);
    case EXPR_CEIL:
        return rounded_up(a, unit, overflow);
    default:
        return a;
    }
}

/* Bounds that are found an operator at a time can be loose, as for floor(left/2) + left%2. But one
 * period shows every step and every difference. It is taken at piles so large that hardly any value
 * is held to 0 there. The difference fits 64 bits, so it does no harm that its two terms wrap. */
static struct course tightened(const struct expr *expr, struct course loose) {
    struct course tight = loose;
    tight.least_step = loose.most_step;
    tight.most_step = loose.least_step;
    tight.low = loose.high;
    tight.high = loose.low;
    const uint64_t start = 2 * LAST_COURSE_START;
    for (uint64_t pile = start; pile < start + (uint64_t)loose.period; pile++) {
        const uint64_t value = expr_wide_value(expr, 0, pile, INT64_MAX);
        const uint64_t next = expr_wide_value(expr, 0, pile + 1, INT64_MAX);
        if (min_u64(value, next) == 0 || max_u64(value, next) == INT64_MAX) {
            return loose;
        }
        const int64_t step = (int64_t)next - (int64_t)value;
        const int64_t gap = (int64_t)((uint64_t)loose.run * value - (uint64_t)loose.rise * pile);
        tight.least_step = smaller(tight.least_step, step);
        tight.most_step = larger(tight.most_step, step);
        tight.low = smaller(tight.low, gap);
        tight.high = larger(tight.high, gap);
    }
    return tight;
}

static struct course follow(const struct expr *expr, uint64_t first) {
    struct course *const courses = memory_zeroed(expr->count, sizeof *courses);
    bool overflow = expr_reads_take(expr);
    for (size_t i = 0; i < expr->count && !overflow; i++) {
        const struct expr_node *const node = &expr->nodes[i];
        courses[i] = node->op == EXPR_AFFINE ? of_affine(&node->affine)
                                             : of_operator(expr, node, courses, first, &overflow);
    }
    struct course course = {0};
    if (!overflow) {
        course = rounded_down(courses[expr->count - 1], expr_root(expr)->denominator, &overflow);
        course.is_known = true;
    }
    free(courses);
    return overflow ? (struct course){0} : course;
}

/* If every numerator starts within 64 bits, and so does each of its steps, then 2^62 steps leave it
 * within 126. */
bool expr_fits_every_pile(const struct expr *expr) {
    const struct range zero = {0, 0};
    return expr_root(expr)->op == EXPR_AFFINE ||
           (expr_examine(expr, zero, zero).fits && follow(expr, 0).is_known);
}

struct course expr_course(const struct expr *expr, uint64_t first) {
    const struct course course =
        expr_fits_every_pile(expr) ? follow(expr, first) : (struct course){0};
    return course.has_slope && course.period != 0 ? tightened(expr, course) : course;
}
