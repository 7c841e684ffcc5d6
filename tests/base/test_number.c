#include "base/number.h"
#include "support/suite.h"

static const struct {
    const char *text;
    enum number_style style;
    uint64_t value;
} accepted[] = {
    {"0", NUMBER_TYPED, 0},
    {"007", NUMBER_TYPED, 7},
    {"+12", NUMBER_TYPED, 12},
    {"1_000_000", NUMBER_TYPED, 1000000},
    {"1,000,000", NUMBER_TYPED, 1000000},
    {"1e6", NUMBER_TYPED, 1000000},
    {"2.5e3", NUMBER_TYPED, 2500},
    {"1.234e3", NUMBER_TYPED, 1234},
    {"1e18", NUMBER_TYPED, NUMBER_MAX},
    {"3.0", NUMBER_SAVED, 3},
    {"0.000", NUMBER_SAVED, 0},
    {"-0", NUMBER_SAVED, 0},
    {"1234.000", NUMBER_SAVED, 1234},
    {"1,128", NUMBER_SAVED, 1128},
    {"1,128.00", NUMBER_SAVED, 1128},
    {"1,23,456", NUMBER_SAVED, 123456},
    {"1'000", NUMBER_SAVED, 1000},
    {"1E+06", NUMBER_SAVED, 1000000},
    {"1.200000000000000000e+01", NUMBER_SAVED, 12},
    {"3,0", NUMBER_SAVED_EUROPEAN, 3},
    {"1.000.000", NUMBER_SAVED_EUROPEAN, 1000000},
    {"1.000,00", NUMBER_SAVED_EUROPEAN, 1000},
    {"1\u202f000", NUMBER_SAVED_EUROPEAN, 1000},
};

START_TEST(reads_whole_numbers) {
    uint64_t value = 0;
    struct error error;
    ck_assert(number_parse(accepted[_i].text, accepted[_i].style, NUMBER_MAX, &value, &error));
    ck_assert_uint_eq(value, accepted[_i].value);
}
END_TEST

static const struct {
    const char *text;
    enum number_style style;
    const char *cause;
} refused[] = {
    {"", NUMBER_TYPED, "not a number"},
    {"abc", NUMBER_TYPED, "not a number"},
    {"0x10", NUMBER_TYPED, "not a number"},
    {"1e", NUMBER_TYPED, "not a number"},
    {"1,,000", NUMBER_TYPED, "not a number"},
    {"1_00", NUMBER_TYPED, "not a number"},
    {"1,00", NUMBER_TYPED, "misplaced comma"},
    {"-5", NUMBER_TYPED, "negative"},
    {"2.5", NUMBER_TYPED, "fraction"},
    {"1e-1", NUMBER_TYPED, "fraction"},
    {"1001", NUMBER_TYPED, "at most 1,000"},
    {"1e99", NUMBER_TYPED, "too large"},
    {"1e99999999999", NUMBER_TYPED, "too large"},
    {"18446744073709551617", NUMBER_TYPED, "too large"},
    {"1.000", NUMBER_SAVED, "decimals or thousands"},
    {"1,000", NUMBER_SAVED_EUROPEAN, "decimals or thousands"},
    {"1.2E+02", NUMBER_SAVED, "rounded"},
    {"1.2.3", NUMBER_SAVED, "not a number"},
};

START_TEST(refuses_the_rest) {
    uint64_t value = 0;
    struct error error;
    ck_assert(!number_parse(refused[_i].text, refused[_i].style, 1000, &value, &error));
    assert_contains(error.message, refused[_i].cause);
}
END_TEST

START_TEST(groups_thousands) {
    const struct grouped groups[] = {number_grouped(0), number_grouped(999), number_grouped(1000),
                                     number_grouped(UINT64_MAX)};
    ck_assert_str_eq(groups[0].text, "0");
    ck_assert_str_eq(groups[1].text, "999");
    ck_assert_str_eq(groups[2].text, "1,000");
    ck_assert_str_eq(groups[3].text, "18,446,744,073,709,551,615");
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, reads_whole_numbers, accepted);
    add_rows(tests, refuses_the_rest, refused);
    tcase_add_test(tests, groups_thousands);
}
