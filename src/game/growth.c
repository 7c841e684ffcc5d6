/* The course of a rule gives its steps, and holding a value between 0 and the pile keeps steps of 0
 * and 1 so. The first piles are tried one by one instead, since a rule such as min(2*left,10) is
 * steep only where the pile holds it back. */
#include "game/growth.h"

enum { TRIED_PILES = 1024 };

static uint64_t limit_at(const struct expr *rule, uint64_t pile) {
    return expr_wide_value(rule, 0, pile, pile);
}

static bool is_gentle(const struct expr *rule) {
    const struct course course = expr_course(rule, TRIED_PILES);
    bool is_so = course.is_known && course.least_step >= 0 && course.most_step <= 1;
    for (uint64_t pile = 0; is_so && pile < TRIED_PILES; pile++) {
        is_so = limit_at(rule, pile + 1) - limit_at(rule, pile) <= 1; /* a fall wraps around */
    }
    return is_so && limit_at(rule, LAST_COURSE_START / 2) > 0;
}

/* A whole number v with run*v - rise*n from high - run + 1 to high is (rise*n + high)/run, rounded
 * down. */
static bool is_affine(struct course course) {
    return course.has_slope && (uint64_t)course.high - (uint64_t)course.low < (uint64_t)course.run;
}

/* Lowers the start by halves as far as the course shows the limit to be affine, and then pile by
 * pile. */
static void find_affine_start(struct growth *growth, const struct expr *rule) {
    for (uint64_t step = LAST_COURSE_START; step > 0; step /= 2) {
        if (step <= growth->affine_start &&
            is_affine(expr_course(rule, growth->affine_start - step))) {
            growth->affine_start -= step;
        }
    }
    for (uint32_t tried = 0; tried < TRIED_PILES && growth->affine_start > 0; tried++) {
        const uint64_t pile = growth->affine_start - 1;
        if (affine_wide_value(&growth->affine, growth->denominator, 0, pile, pile) !=
            limit_at(rule, pile)) {
            break;
        }
        growth->affine_start = pile;
    }
}

static struct growth of_affine(struct affine affine, int64_t denominator) {
    return (struct growth){.is_gentle = affine.pile_factor <= denominator,
                           .has_affine = true,
                           .affine = affine,
                           .denominator = denominator};
}

struct growth growth_find(const struct expr *rule, bool binds) {
    const struct expr_node *const root = expr_root(rule);
    const struct growth unknown = {0};
    if (expr_reads_take(rule) || !expr_reads_pile(rule)) {
        return unknown;
    }
    if (root->op == EXPR_AFFINE) {
        return root->affine.pile_factor > 0 ? of_affine(root->affine, root->denominator) : unknown;
    }
    if (!binds) {
        return of_affine((struct affine){.pile_factor = 1}, 1);
    }
    if (!is_gentle(rule)) {
        return unknown;
    }
    const struct course last = expr_course(rule, LAST_COURSE_START);
    if (!is_affine(last)) {
        return (struct growth){.is_gentle =
                                   last.has_slope && last.rise > 0 && last.rise < last.run};
    }
    struct growth growth = of_affine((struct affine){0, last.rise, last.high}, last.run);
    growth.affine_start = LAST_COURSE_START;
    find_affine_start(&growth, rule);
    return growth;
}
