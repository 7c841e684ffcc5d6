#include "expr/examine.h"
#include "support/formula.h"
#include "support/suite.h"

static struct expr parsed(const char *source) {
    struct expr expr;
    struct error error;
    assert_quickly(expr_parse(&expr, EXPR_RULE, source, EXPR_STORED, &error), "%s", error.message);
    return expr;
}

static const struct {
    const char *source;
    const char *canonical;
    uint32_t limit; /* after a take of 100 that leaves 1,000 */
} examples[] = {
    {"3/2*t", "3*take/2", 150},
    {"1.5t", "3*take/2", 150},
    {" 3 / 2 TAKE ", "3*take/2", 150},
    {"t/(2/3)", "3*take/2", 150},
    {"2.3*t", "23*take/10", 230},
    {".29t", "29*take/100", 29},
    {"1.50000000000000000000000t", "3*take/2", 150},
    {"t/3+t/3+t/3", "take", 100},
    {"2(t+1)(3)", "6*take+6", 606},
    {"-t+10", "10-take", 0},
    {"20t", "20*take", 1000},
    {"(3-t)%7", "(3-take)%7", 1},
    {"floor(-t/3)+40", "floor((-take)/3)+40", 6},
    {"Ceil(t/3)", "ceil(take/3)", 34},
    {"floor(t)", "take", 100},
    {"min(2,3)t", "2*take", 200},
    {"max(t/3,left/7)*3", "max(take/3,left/7)*3", 428},
    {"t-(t*t/200-5)", "take-(take*take/200-5)", 55},
};

START_TEST(is_exact_and_has_one_spelling) {
    struct expr expr = parsed(examples[_i].source);
    ck_assert_str_eq(expr.spelling.text, examples[_i].canonical);
    ck_assert_uint_eq(expr_limit(&expr, 100, 1000), examples[_i].limit);
    for (const struct expr_node *node = expr.nodes; node < expr.nodes + expr.count; node++) {
        ck_assert(node->op == EXPR_AFFINE ||
                  (affine_is_constant(&node->affine) && node->affine.constant == 0));
    }
    expr_free(&expr);
}
END_TEST

static const struct {
    const char *source;
    const char *cause;
    size_t place;
} mistakes[] = {
    {"2*", "value is missing", 2},
    {"1,5t", "comma", 1},
    {"t/0", "division by zero", 2},
    {"t/(1-2)", "negative", 2},
    {"left/take", "not a constant", 5},
    {"2*balls", "unknown name", 2},
    {"t%1.5", "whole numbers", 1},
    {"t/2%3", "whole numbers", 3},
    {"(t", "still open", 2},
    {"t)", "closes nothing", 1},
    {"t^2", "there are no powers", 1},
    {"t(2)", "expected an operator", 1},
    {"min(t)", "take two", 5},
    {"floor t", "expected '('", 6},
    {"9223372036854775808", "overflows", 0},
    {"4294967296*4294967296", "overflows", 10},
};

START_TEST(points_at_mistakes) {
    struct expr expr;
    struct error error;
    ck_assert(!expr_parse(&expr, EXPR_RULE, mistakes[_i].source, EXPR_TYPED, &error));
    assert_contains(error.message, mistakes[_i].cause);
    assert_contains(error.message, mistakes[_i].source);
    ck_assert_uint_eq(strlen(strrchr(error.message, '\n')), strlen("\n    ^") + mistakes[_i].place);
    expr_free(&expr);
}
END_TEST

static bool parses(const char *before, size_t count, const char *middle, const char *after) {
    struct sink text = {0};
    sink_repeat(&text, before, strlen(before), count);
    sink_put(&text, middle);
    sink_repeat(&text, after, strlen(after), count);
    struct expr expr;
    struct error error;
    const bool ok = expr_parse(&expr, EXPR_RULE, sink_text(&text), EXPR_STORED, &error);
    expr_free(&expr);
    sink_free(&text);
    return ok;
}

START_TEST(stops_just_past_its_limits) {
    ck_assert(parses("(", 50, "t", ")") && !parses("(", 51, "t", ")"));
    ck_assert(parses("-", 50, "t", "") && !parses("-", 51, "t", ""));
    ck_assert(parses("t+", 499, "10", "") && !parses("t+", 499, "100", ""));
    ck_assert(parses("t%2+", 249, "t", "")); /* too long once `t` is spelled out */
}
END_TEST

START_TEST(knows_where_it_overflows) {
    struct expr cube = parsed("t*t*t");
    ck_assert(expr_examine_piles(&cube, (1 << 21) - 1).fits);
    ck_assert(!expr_examine_piles(&cube, 1 << 21).fits);
    expr_free(&cube);
}
END_TEST

static void check_formula(const struct formula *formula) {
    enum { BALLS = 20 };
    struct expr expr = parsed(formula->text);
    struct expr again = parsed(expr.spelling.text);
    assert_quickly(strcmp(expr.spelling.text, again.spelling.text) == 0, "%s became %s",
                   expr.spelling.text, again.spelling.text);
    const struct expr_facts facts = expr_examine_piles(&expr, BALLS);
    for (uint32_t left = 0; left <= BALLS; left++) {
        for (uint32_t take = 1; take <= BALLS; take++) {
            const int32_t limit = formula_limit(formula, take, left);
            const bool falls = take > 1 && limit < formula_limit(formula, take - 1, left);
            assert_quickly(facts.fits && (int32_t)expr_limit(&expr, take, left) == limit &&
                               llabs(expr_numerator(&expr, take, left)) <= facts.magnitude &&
                               !(falls && facts.never_falls),
                           "%s at take %u, left %u", formula->text, take, left);
        }
    }
    expr_free(&expr);
    expr_free(&again);
}

START_TEST(random_expressions_equal_plain_fractions) {
    uint64_t state = 1;
    for (uint32_t i = 0; i < 3000; i++) {
        const struct formula formula = formula_random(&state, true);
        check_formula(&formula);
    }
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, is_exact_and_has_one_spelling, examples);
    add_rows(tests, points_at_mistakes, mistakes);
    tcase_add_test(tests, stops_just_past_its_limits);
    tcase_add_test(tests, knows_where_it_overflows);
    tcase_add_test(tests, random_expressions_equal_plain_fractions);
}
