#include "game/game.h"
#include "game/take_list.h"
#include "support/suite.h"
#include "words/words.h"

static const struct {
    struct game_options options;
    const char *opening; /* NULL if the user must give one */
} openings[] = {
    {{0}, "balls-1"},
    {{.rule = "2t"}, "balls-1"},
    {{.rule = "max(1,t/2)"}, "balls-1"},
    {{.rule = "3"}, "3"},
    {{.rule = "3", .misere = true}, "3"},
    {{.rule = "left/2"}, "balls/2"},
    {{.rule = "min(left%4,3)"}, "min(balls%4,3)"},
    {{.takes = "1,3,4"}, "balls"},
    {{.rule = "t", .opening = "N / 2", .misere = true}, "balls/2"},
    {{.misere = true}, NULL},
    {{.rule = "min(2t,3)"}, NULL},
    {{.rule = "t%3+1"}, NULL},
    {{.rule = "t+left/9"}, NULL},
    {{.rule = "t", .takes = "1-9"}, NULL},
};

START_TEST(has_a_default_opening_only_where_one_is_natural) {
    struct game game = {0};
    struct error error;
    ck_assert_int_eq(game_define(&game, &openings[_i].options, &error),
                     openings[_i].opening != NULL);
    if (openings[_i].opening != NULL) {
        ck_assert_str_eq(game.opening.spelling.text, openings[_i].opening);
    } else {
        assert_contains(error.message, "needs --opening");
    }
    game_free(&game);
}
END_TEST

static const struct {
    const char *list;
    const char *result; /* the list in order, or a part of the message */
} lists[] = {
    {"4,1,3", "1,3,4"},
    {" 9 , 2 - 5 ", "2-5,9"},
    {"1-9,3-4,10,10", "1-10"},
    {"1_000-1e9", "1000-1000000000"},
    {"9-, 3, 12-20", "3,9-"},
    {" {1, 3, 4} ", "1,3,4"},
    {"\xEF\xBD\x9B\xEF\xBC\x91\xEF\xBC\x8C 3\xE3\x80\x81 4\xEF\xBD\x9D", "1,3,4"}, /* full-width */
    {"Powers-of-10, PRIMES, 7, powers-of-2, primes ,squares",
     "7,squares,primes,powers-of-2,powers-of-10"},
    {"2-,squares", "1-"},
    {"squars", "the names are squares, cubes, triangular, primes, fibonacci and powers-of-K"},
    {"squares2", "unknown name"},
    {"squares cubes", "expected a comma"},
    {"powers-of-1", "a base from 2 up"},
    {"powers-of-k", "a base from 2 up"},
    {"{1,2", "is not a number"},
    {"0", "takes start at 1"},
    {"5-2", "write 2-5"},
    {"1,,2", "a take is missing"},
    {"1,", "a take is missing"},
    {"-1", "a take is missing"},
    {"1 2", "expected a comma"},
    {"1-2-3", "expected a comma"},
    {"1.5", "fraction"},
    {"1000000001", "too large"},
};

START_TEST(reads_take_lists) {
    struct takes takes = {0};
    struct error error;
    ck_assert_int_eq(take_list_parse(&takes.list, lists[_i].list, &error),
                     is_digit(lists[_i].result[0]));
    if (is_digit(lists[_i].result[0])) {
        struct sink text = {0};
        takes_settle(&takes);
        take_list_print(&text, &takes.list);
        ck_assert_str_eq(sink_text(&text), lists[_i].result);
        sink_free(&text);
    } else {
        assert_contains(error.message, lists[_i].result);
    }
    takes_free(&takes);
}
END_TEST

static const struct {
    const char *name;
    uint32_t first[8];
    uint32_t count; /* up to a million */
} sets[] = {
    {"squares", {1, 4, 9, 16, 25, 36, 49, 64}, 1000},
    {"cubes", {1, 8, 27, 64, 125, 216, 343, 512}, 100},
    {"triangular", {1, 3, 6, 10, 15, 21, 28, 36}, 1413},
    {"primes", {2, 3, 5, 7, 11, 13, 17, 19}, 78498},
    {"fibonacci", {1, 2, 3, 5, 8, 13, 21, 34}, 29},
    {"powers-of-3", {1, 3, 9, 27, 81, 243, 729, 2187}, 13},
};

START_TEST(named_sets_grow_with_the_pile) {
    struct takes takes = {0};
    struct error error;
    ck_assert(take_list_parse(&takes.list, sets[_i].name, &error));
    takes_settle(&takes);
    takes_reach(&takes, 1000000, NULL);
    for (uint32_t take = 1, found = 0; found < COUNT_OF(sets[_i].first); take++) {
        assert_quickly(takes_allow(&takes, 1000000, take) == (take == sets[_i].first[found]),
                       "take %u", take);
        found += take == sets[_i].first[found];
    }
    ck_assert_uint_eq(runs_takes_up_to(takes_fixed(&takes), 1000000), sets[_i].count);
    takes_free(&takes);
}
END_TEST

static const struct {
    struct game_options options;
    bool has_limits;
} limits[] = {
    {{.takes = "1,3,4", .opening = "4"}, false},
    {{.takes = "1,3,4", .rule = "take+3", .opening = "9"}, false},
    {{.takes = "1,3,4", .rule = "min(left,4)", .opening = "balls/2+2"}, false},
    {{.takes = "1,3,4", .rule = "8-take", .opening = "balls*balls"}, false},
    {{.rule = "left+take%2", .opening = "max(balls,1)"}, false},
    {{.takes = "2-", .rule = "2*left-2", .opening = "ceil(1.5*balls)"}, false},
    {{.takes = "1,3,4", .opening = "3"}, true},
    {{.takes = "1,3,4", .rule = "take+2", .opening = "9"}, true},
    {{.takes = "1,3,4", .rule = "min(left,3)", .opening = "9"}, true},
    {{.takes = "1,3,4", .opening = "balls/2+1"}, true},
    {{.takes = "1,3,4", .opening = "10-balls"}, true},
    {{.takes = "squares", .opening = "1000000"}, true},
    {{.rule = "left*(take-1)", .opening = "balls"}, true},
    {{.rule = "2*left-2", .opening = "balls"}, true},
};

START_TEST(a_game_is_plain_if_no_limit_can_bind) {
    struct game game = {0};
    struct error error;
    ck_assert(game_define(&game, &limits[_i].options, &error));
    ck_assert_int_eq(game.has_limits, limits[_i].has_limits);
    ck_assert_int_eq(game_is_plain(&game), !limits[_i].has_limits);
    game_free(&game);
}
END_TEST

START_TEST(words_give_takes_opening_rule_and_winner) {
    struct game game = {0};
    struct error error;
    const struct game_options options = {
        .rule = "1.5t", .opening = "7", .takes = "2-5,9", .misere = true};
    ck_assert(game_define(&game, &options, &error));
    struct sink text = {0};
    rules_describe(&text, &game, "", 200);
    assert_contains(sink_text(&text), "take 2 to 5 or 9 balls");
    assert_contains(sink_text(&text), "opener may take at most 7.");
    assert_contains(sink_text(&text), "at most 3*take/2 (rounded down), where take is");
    assert_contains(sink_text(&text), "moves last loses");
    sink_free(&text);
    game_free(&game);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, has_a_default_opening_only_where_one_is_natural, openings);
    add_rows(tests, reads_take_lists, lists);
    add_rows(tests, a_game_is_plain_if_no_limit_can_bind, limits);
    add_rows(tests, named_sets_grow_with_the_pile, sets);
    tcase_add_test(tests, words_give_takes_opening_rule_and_winner);
}
