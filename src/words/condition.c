/* The condition of --only-if in words, such as "A take must be 1, or be a prime and divide the
 * pile". If a test has no words, or the sentence could be read in two ways, the condition is quoted
 * as a formula. */
#include "words/parts.h"

/* The first three compare sizes, and the last three have no object. */
enum relation { EQUAL, BELOW, ABOVE, DIVISOR, MULTIPLE, COPRIME, EVEN, PRIME, SQUARE };

/* What a test says of the take, or of what the take leaves. */
struct test {
    bool is_of_left;
    enum relation relation;
    bool is_denied;
    const struct expr_node *object;
};

/* By relation: of the take and of what it leaves, each affirmed and then denied. No denial has a
 * "not", since a reader could carry that on to the next test. */
static const char *const phrases[][2][2] = {
    [EQUAL] = {{"be ", "be anything but "}, {"leave ", "leave anything but "}},
    [BELOW] = {{"be less than ", "be at least "}, {"leave less than ", "leave at least "}},
    [ABOVE] = {{"be more than ", "be at most "}, {"leave more than ", "leave at most "}},
    [DIVISOR] = {{"divide ", "be anything but a divisor of "},
                 {"leave a divisor of ", "leave anything but a divisor of "}},
    [MULTIPLE] = {{"be a multiple of ", "be anything but a multiple of "},
                  {"leave a multiple of ", "leave anything but a multiple of "}},
    [COPRIME] = {{"share no factor above 1 with ", "share a factor above 1 with "},
                 {"leave a number that shares no factor above 1 with ",
                  "leave a number that shares a factor above 1 with "}},
    [EVEN] = {{"be even", "be odd"}, {"leave an even number", "leave an odd number"}},
    [PRIME] = {{"be a prime", "be anything but a prime"},
               {"leave a prime", "leave anything but a prime"}},
    [SQUARE] = {{"be a square", "be anything but a square"},
                {"leave a square", "leave anything but a square"}}};

static bool is_exactly(const struct expr_node *node, struct affine affine) {
    return node->op == EXPR_AFFINE && node->denominator == 1 &&
           memcmp(&node->affine, &affine, sizeof affine) == 0;
}

/* The node's value if it is a whole number; -1, like any negative number, has no words. */
static int64_t count_of(const struct expr_node *node) {
    const int64_t constant = node->affine.constant;
    return is_exactly(node, (struct affine){0, 0, constant}) ? constant : -1;
}

/* Finds the subject among the node's operands, and makes the other the object. Returns 1 if the
 * subject is the first, -1 if it is the second, and 0 if there is none. */
static int32_t find_subject(const struct expr *expr, const struct expr_node *node,
                            struct test *test) {
    const struct expr_node *const sides[] = {&expr->nodes[node->first.node],
                                             &expr->nodes[node->second.node]};
    for (size_t i = 0; i < 4; i++) {
        test->is_of_left = i >= 2;
        test->object = sides[1 - i % 2];
        if (is_exactly(sides[i % 2],
                       (struct affine){test->is_of_left ? -1 : 1, test->is_of_left, 0})) {
            return i % 2 == 0 ? 1 : -1;
        }
    }
    return 0;
}

/* For a remainder or a gcd that is compared with a number. That has words if it only asks whether
 * the remainder is 0, or the gcd 1, as `> 0` and `< 2` do too. `side` is as from find_subject. */
static bool find_division(const struct expr *expr, enum expr_op op,
                          const struct expr_node *division, int64_t number, int32_t side,
                          struct test *test) {
    const bool is_gcd = division->op == EXPR_GCD;
    const int32_t place =
        is_gcd || division->op == EXPR_REMAINDER ? find_subject(expr, division, test) : 0;
    if (place == 0 || number < 0 || number > is_gcd + 1) {
        return false;
    }
    const int32_t least = side * (is_gcd - (int32_t)number); /* the difference at the least value */
    test->relation = is_gcd                        ? COPRIME
                     : place < 0                   ? DIVISOR
                     : count_of(test->object) == 2 ? EVEN
                                                   : MULTIPLE;
    test->is_denied = !expr_op_accepts(op, least);
    return expr_op_accepts(op, least + side) == test->is_denied &&
           (test->relation == EVEN || expr_op_accepts(op, least + 2 * side) == test->is_denied);
}

static bool find_test(const struct expr *expr, const struct expr_node *node, struct test *test) {
    const struct expr_node *const a = &expr->nodes[node->first.node];
    const struct expr_node *const b = &expr->nodes[node->second.node];
    const int32_t side = find_subject(expr, node, test);
    if (node->op == EXPR_IS_PRIME || node->op == EXPR_IS_SQUARE) {
        test->relation = node->op == EXPR_IS_PRIME ? PRIME : SQUARE;
        return side != 0;
    }
    if (side == 0) {
        return find_division(expr, node->op, a, count_of(b), 1, test) ||
               find_division(expr, node->op, b, count_of(a), -1, test);
    }
    const bool below = expr_op_accepts(node->op, -side);
    const bool equal = expr_op_accepts(node->op, 0);
    test->relation = below == expr_op_accepts(node->op, side) ? EQUAL
                     : below != equal                         ? BELOW
                                                              : ABOVE;
    test->is_denied = test->relation == EQUAL ? !equal : equal;
    return true;
}

/* Prints a proper fraction of the pile, which may be rounded. Returns false of anything else. */
static bool print_share(struct sink *sink, const struct expr *expr, const struct expr_node *node) {
    const bool is_rounded = node->op == EXPR_FLOOR || node->op == EXPR_CEIL;
    const struct expr_node *const share = is_rounded ? &expr->nodes[node->first.node] : node;
    const struct affine top = share->affine;
    fraction_print(sink, top.pile_factor, share->denominator, "the pile");
    if (is_rounded) {
        sink_format(sink, " (rounded %s)", node->op == EXPR_FLOOR ? "down" : "up");
    }
    return top.take_factor == 0 && top.constant == 0 && top.pile_factor > 0 &&
           top.pile_factor < share->denominator;
}

/* Returns false if the object has no words. */
static bool print_object(struct sink *sink, const struct expr *expr, struct test test) {
    const bool is_size = test.relation <= ABOVE;
    const int64_t count = count_of(test.object);
    if (count >= 0) {
        sink_number(sink, count);
        if (is_size && test.is_of_left) {
            sink_format(sink, " ball%s", plural((uint64_t)count));
        }
        return is_size || count > 0;
    }
    if (is_exactly(test.object, (struct affine){0, 1, 0})) {
        sink_put(sink, test.relation == EQUAL ? "the whole pile" : "the pile");
        return true;
    }
    if (is_exactly(test.object, (struct affine){-1, 1, 0})) {
        sink_put(sink, "the number left");
        return !test.is_of_left;
    }
    return is_size && print_share(sink, expr, test.object);
}

static bool print_test(struct sink *sink, const struct expr *expr, struct test test) {
    if (test.is_of_left && count_of(test.object) == 0 &&
        test.relation == (test.is_denied ? EQUAL : ABOVE)) {
        sink_put(sink, "leave at least one ball");
        return true;
    }
    sink_put(sink, phrases[test.relation][test.is_of_left][test.is_denied]);
    const bool has_words = test.relation >= EVEN || print_object(sink, expr, test);
    if (test.is_of_left && (test.relation == MULTIPLE || test.relation == SQUARE)) {
        sink_put(sink, " (0 included)");
    }
    return has_words;
}

/* Carries each `not` down to the tests. A comma parts alternatives, so `and` can stand within `or`,
 * but not the reverse. Returns false if there are no words, and what it printed is then useless. */
static bool print_tests(struct sink *sink, const struct expr *expr, size_t index, bool is_denied,
                        bool is_within_and) {
    const struct expr_node *const node = &expr->nodes[index];
    if (node->op == EXPR_NOT) {
        return print_tests(sink, expr, node->first.node, !is_denied, is_within_and);
    }
    if (node->op == EXPR_AND || node->op == EXPR_OR) {
        const bool is_and = (node->op == EXPR_AND) != is_denied;
        const bool has_words = (is_and || !is_within_and) &&
                               print_tests(sink, expr, node->first.node, is_denied, is_and);
        sink_put(sink, is_and ? " and " : ", or ");
        return has_words && print_tests(sink, expr, node->second.node, is_denied, is_and);
    }
    struct test test = {0};
    const bool is_known = find_test(expr, node, &test);
    test.is_denied = test.is_denied != is_denied;
    return is_known && print_test(sink, expr, test);
}

static void quote(struct sink *sink, const char *text) {
    static const char *const meanings[][2] = {
        {"take", "take is the number taken"},
        {"balls", "balls is the pile before the move"},
        {"left", "left is what the move leaves"},
        {"%", "a % b is the remainder when a is divided by b"}};
    const char *needed[COUNT_OF(meanings)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        if (strstr(text, meanings[i][0]) != NULL) {
            needed[count++] = meanings[i][1];
        }
    }
    sink_format(sink, "A take is allowed only if %s.\n", text);
    if (count > 0) {
        sink_put(sink, "Here ");
        for (size_t i = 0; i < count; i++) {
            sink_separate_words(sink, i, count, ", and ");
            sink_put(sink, needed[i]);
        }
        sink_put(sink, ".\n");
    }
}

void condition_describe(struct sink *sink, const struct expr *condition) {
    struct sink words = {0};
    if (print_tests(&words, condition, condition->count - 1, false, false)) {
        sink_format(sink, "A take must %s.\n", sink_text(&words));
    } else {
        quote(sink, condition->spelling.text);
    }
    sink_free(&words);
}
