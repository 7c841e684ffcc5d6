/* Piles up to 10^18, against closed forms. */
#include <inttypes.h>

#include "expr/expr.h"
#include "games.h"
#include "pattern/solved_game.h"

static uint64_t lowest_set_bit(uint64_t balls) {
    return balls & -balls;
}

static uint64_t smallest_zeckendorf_term(uint64_t balls) {
    uint64_t small = 1;
    uint64_t large = 1;
    while (large < balls) {
        large += small;
        small = large - small;
    }
    while (balls != large) {
        balls -= balls > large ? large : 0;
        small = large - small;
        large -= small;
    }
    return balls;
}

static uint64_t misere_lowest_set_bit(uint64_t balls) {
    return lowest_set_bit(balls - 1);
}

static uint64_t remainder_by_4(uint64_t balls) {
    return balls % 4;
}

static uint64_t misere_remainder_by_4(uint64_t balls) {
    return (balls + 3) % 4;
}

static uint64_t remainder_by_a_trillion(uint64_t balls) {
    return (balls - 1) % UINT64_C(1000000000000) + 1;
}

/* Baekjoon 9660: the piles 0 and 2 mod 7 lose. */
static uint64_t one_three_or_four(uint64_t balls) {
    static const uint64_t takes[] = {0, 1, 0, 1, 4, 3, 4};
    return takes[balls % 7];
}

static uint64_t down_to_all_ones(uint64_t balls) {
    return balls + 1 - (UINT64_C(1) << (63 - __builtin_clzll(balls)));
}

/* Under min(take,8) the base is 1, 2, 4, 8, 16, and ends. */
static uint64_t lowest_set_bit_to_16(uint64_t balls) {
    return lowest_set_bit(balls | 16);
}

/* With takes from 2 and a limit of 5, the piles 0 and 1 mod 7 lose. A larger opening also reaches
 * them from the piles 0 and 1 mod 7. */
static uint64_t down_to_0_or_1_mod_7(uint64_t balls) {
    static const uint64_t takes[] = {6, 7, 2, 2, 3, 4, 5};
    return balls < 2 ? 0 : takes[balls % 7];
}

static const struct {
    struct spelled_game game;
    uint64_t (*smallest)(uint64_t balls);
} forms[] = {
    {{"1-", "take", "", false}, lowest_set_bit},
    {{"1-", "1.000001*take", "", false}, lowest_set_bit},
    {{"1-", "take", "balls", true}, misere_lowest_set_bit},
    {{"1-", "2*take", "", false}, smallest_zeckendorf_term},
    {{"1-3", "left", "", false}, remainder_by_4},
    {{"1-3", "left", "", true}, misere_remainder_by_4},
    {{"1-", "999999999999", "", false}, remainder_by_a_trillion},
    {{"1,3,4", "left", "", false}, one_three_or_four},
    {{"2-1000000000", "5", "balls", false}, down_to_0_or_1_mod_7},
    {{"1-", "left/2", "", false}, down_to_all_ones},
    {{"1-", "min(1000*take,1000*min(take,8))/1000", "balls", false}, lowest_set_bit_to_16},
};

START_TEST(large_piles_equal_the_closed_forms) {
    struct game game = {0};
    define_game(&game, &forms[_i].game);
    uint64_t state = (uint64_t)_i;
    for (uint32_t round = 0; round < 300; round++) {
        /* Piles of every length, and some that end in many zero bits. */
        uint64_t balls = (uint64_t)random_below(&state, 1000000000) * 1000000000 +
                         random_below(&state, 1000000000);
        balls = round == 0 ? MAX_PILE : (balls >> round % 30) >> (round % 7 * 4) << (round % 7 * 4);
        balls += balls == 0 ? 2 : 0;
        struct pattern pattern = {0};
        struct error error;
        assert_quickly(solve_position(&pattern, &game, balls, balls, NULL, &error), "%s",
                       error.message);
        assert_quickly(solved_game_next_take(solved_game_of(&pattern), balls, balls, 0) ==
                           forms[_i].smallest(balls),
                       "pile %" PRIu64, balls);
        pattern_free(&pattern);
    }
    game_free(&game);
}
END_TEST

/* Each expected value was worked out with Python's integers. */
static const struct {
    struct affine affine;
    int64_t denominator;
    uint64_t take;
    uint64_t left;
    uint64_t value;
} wide_values[] = {
    {{100000, 0, 0}, 1, MAX_PILE, 0, MAX_PILE},
    {{100000, 0, -1}, 1, 10000000000000, 0, MAX_PILE - 1},
    {{0, 99, 0}, 100, 0, MAX_PILE - 1, 989999999999999999},
    {{-100000, 0, 5}, 1, MAX_PILE, 0, 0},
    {{INT64_MAX, -INT64_MAX, 7}, 2, MAX_PILE, MAX_PILE, 3},
    {{INT64_MAX - 1, 0, 0}, INT64_MAX, MAX_PILE, 0, MAX_PILE - 1},
    {{1000003, -999983, -17}, 1009, MAX_PILE, MAX_PILE - 5, 19821605550054509},
};

START_TEST(affine_expressions_stay_exact_past_64_bits) {
    ck_assert_uint_eq(affine_wide_value(&wide_values[_i].affine, wide_values[_i].denominator,
                                        wide_values[_i].take, wide_values[_i].left, MAX_PILE),
                      wide_values[_i].value);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, large_piles_equal_the_closed_forms, forms);
    add_rows(tests, affine_expressions_stay_exact_past_64_bits, wide_values);
}
