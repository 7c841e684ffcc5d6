/* game/block.c works a condition out for 64 takes at once, and expr/eval.c for one. These tests
 * hold the two together. Other suites hold expr/eval.c to the reference. */
#include <inttypes.h>

#include "game/block.h"
#include "support/random.h"
#include "support/suite.h"

static const char *const signs[] = {"==", "!=", "<", "<=", ">", ">="};

/* What the operands x and y stand for. Each pair leads to another shortcut: a column by take, a
 * column by what is left, one value for the pile, or none. */
static const char *const names[][2] = {{"take", "(take-7)"},
                                       {"left", "(9-left)"},
                                       {"balls", "(balls-4)"},
                                       {"take", "balls"},
                                       {"(left-5)", "(2*take)"}};

/* Every operator on numbers, with whole operands and with fractions, which have to be scaled. */
static const char *const numbers[] = {
    "X",          "2*X",          "X/3",          "X*Y",       "X/2*Y",      "X*Y+X",
    "X*Y/2+X/3",  "X*Y-Y",        "X/3-X*Y/2",    "X*Y/7",     "X*Y/2.5",    "X%Y",
    "Y%X",        "(X*Y)%5",      "gcd(X,Y)",     "min(X,Y)",  "max(X,Y)",   "min(X/2,Y/3)",
    "floor(Y/3)", "max(X/2,Y/3)", "floor(X*Y/7)", "ceil(Y/3)", "ceil(X*Y/7)"};

/* What a number is compared with. A fraction here scales the number itself. */
static const char *const others[] = {"2",      "balls",         "balls/5",
                                     "left/2", "balls*balls/5", "take*take"};

/* The piles rise, so that the columns have to grow, and then fall back below their ends. */
static const uint32_t piles[] = {1, 5, 30, 63, 64, 65, 66, 128, 129, 130, 200, 70, 10};

static void check_block(const struct condition *condition, uint32_t balls, uint32_t first,
                        uint64_t bits) {
    struct take_block block = {first, 0};
    uint64_t expected = 0;
    for (uint32_t i = 0; i < WORD_BITS && first + i <= balls; i++) {
        if ((bits >> i & 1) != 0) {
            block.bits |= UINT64_C(1) << i;
            expected |= (uint64_t)condition_holds(condition, balls, first + i) << i;
        }
    }
    const uint64_t selected = block_select(condition, balls, block);
    assert_quickly(selected == expected,
                   "%s at %u balls, takes %" PRIx64 " from %u: %" PRIx64 " is not %" PRIx64,
                   condition->expr.spelling.text, balls, block.bits, first, selected, expected);
}

/* Tries a full block, one with gaps, one that starts late, and one of only a few takes. */
static void check_blocks(const struct condition *condition, uint32_t balls, uint32_t first,
                         uint64_t *random) {
    const uint64_t gaps =
        (uint64_t)random_below(random, UINT32_MAX) << 32 | random_below(random, UINT32_MAX);
    check_block(condition, balls, first, UINT64_MAX);
    check_block(condition, balls, first, gaps);
    check_block(condition, balls, first, UINT64_MAX << random_below(random, WORD_BITS));
    check_block(condition, balls, first, random_below(random, 32));
}

/* Checks a form in which X and Y stand for a pair of names, and frees it. */
static void check_form(struct sink *form, const char *const pair[2]) {
    struct sink text = {0};
    for (const char *at = sink_text(form); *at != '\0'; at++) {
        if (*at == 'X' || *at == 'Y') {
            sink_put(&text, pair[*at - 'X']);
        } else {
            sink_char(&text, *at);
        }
    }
    struct condition condition = {0};
    struct error error;
    assert_quickly(condition_parse(&condition, sink_text(&text), EXPR_STORED, &error), "%s",
                   error.message);
    uint64_t random = 1;
    for (size_t i = 0; i < COUNT_OF(piles); i++) {
        condition_prepare(&condition, piles[i]);
        for (uint32_t first = 1; first <= piles[i]; first += WORD_BITS - 1) {
            check_blocks(&condition, piles[i], first, &random);
        }
    }
    condition_free(&condition);
    sink_free(&text);
    sink_free(form);
}

START_TEST(agrees_on_every_comparison_of_every_operator) {
    struct sink form = {0};
    for (size_t pair = 0; pair < COUNT_OF(names); pair++) {
        for (size_t sign = 0; sign < COUNT_OF(signs); sign++) {
            for (size_t other = 0; other < COUNT_OF(others); other++) {
                const bool is_swapped = (pair + other) % 2 == 1;
                sink_format(&form, "%s %s %s", is_swapped ? others[other] : numbers[_i],
                            signs[sign], is_swapped ? numbers[_i] : others[other]);
                check_form(&form, names[pair]);
            }
        }
    }
}
END_TEST

static const char *const tests_and_joins[] = {
    "is_prime(X)",
    "is_prime(X+Y)",
    "is_prime(X*Y+1)",
    "is_square(Y)",
    "is_square(X+Y)",
    "is_square(X*Y)",
    "not X%Y == 1",
    "X%3 == 1 and Y%X > 2",
    "X%3 == 1 or Y%X > 2",
    "X > 500 and Y%X > 2",
    "X < 500 or Y%X > 2",
    "not (is_prime(X) or balls%2 == 0) and gcd(X,Y) == 1",
    "take%4 == 0 and X < Y or is_square(left) and Y > 20"};

START_TEST(agrees_on_tests_and_on_their_joins) {
    struct sink form = {0};
    for (size_t pair = 0; pair < COUNT_OF(names); pair++) {
        sink_put(&form, tests_and_joins[_i]);
        check_form(&form, names[pair]);
    }
}
END_TEST

/* A column of numbers ends at 2^17, one of tests at 2^23, and the table of primes grows to 2^24. */
static const struct {
    const char *condition;
    uint32_t end;
} far_ends[] = {{"take%1000/3 < balls%1000/2", 1 << 17},
                {"left%1000/3 < take%1000/2", 1 << 17},
                {"take%3 == 0 and balls > 0", 1 << 23},
                {"left%3 == 0", 1 << 23},
                {"is_prime(take+127*balls)", 1 << 17}};

START_TEST(agrees_on_both_sides_of_the_end_of_a_column) {
    const uint32_t end = far_ends[_i].end;
    struct condition condition = {0};
    struct error error;
    ck_assert(condition_parse(&condition, far_ends[_i].condition, EXPR_STORED, &error));
    uint64_t random = 1;
    for (uint32_t balls = end - 70; balls <= end + 140; balls += 7) {
        condition_prepare(&condition, end + 140);
        for (uint32_t shift = 0; shift < 2 * WORD_BITS; shift++) {
            check_blocks(&condition, balls, 1 + shift, &random);
            check_blocks(&condition, balls, balls - shift, &random);
        }
    }
    condition_free(&condition);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, agrees_on_every_comparison_of_every_operator, numbers);
    add_rows(tests, agrees_on_tests_and_on_their_joins, tests_and_joins);
    add_rows(tests, agrees_on_both_sides_of_the_end_of_a_column, far_ends);
}
