#include "solve/builders.h"
#include "support/random.h"
#include "support/suite.h"
#include "support/take_set.h"
#include "support/trial.h"
#include "values/fillers.h"
#include "values/sum.h"

/* Most games are small, and every eighth crosses two of the sieve's blocks. */
static uint32_t balls_for(uint64_t seed) {
    return seed % 8 == 0 ? 2 * SIEVE_BLOCK + 5000 : 1 + (uint32_t)(seed * 37 % 3000);
}

/* Each builder gets every game, whether or not it would be chosen, and takes over in the middle. */
START_TEST(each_builder_equals_the_reference) {
    const struct builder *const builders[] = {&sieve_builder, &parity_builder, &general_builder};
    for (uint64_t seed = 0; seed < 150; seed++) {
        const uint32_t balls = balls_for(seed);
        struct take_set set =
            take_set_random(seed, (enum take_style)(seed % TAKE_STYLES), balls, seed % 5 < 2);
        struct table table = {.game = &set.game,
                              .fixed_takes = takes_fixed(&set.game.takes),
                              .balls = balls / 9,
                              .smallest = memory_zeroed(balls + 1, sizeof(uint32_t))};
        builders[_i]->fill(&table, 1, NULL);
        table.balls = balls;
        builders[_i]->fill(&table, balls / 9 + 1, NULL);
        for (uint32_t n = 0; n <= balls; n++) {
            assert_quickly(table.smallest[n] == set.piles[n].smallest, "seed %u, pile %u",
                           (unsigned)seed, n);
        }
        table_free(&table);
        take_set_free(&set);
    }
}
END_TEST

/* With far more takes than targets, the sieve swaps its loops. */
START_TEST(the_sieve_equals_the_reference_where_takes_outnumber_targets) {
    enum { BALLS = 2 * SIEVE_BLOCK + 5000 };
    struct take_set set = take_set_random(1, MOSTLY_EVEN, BALLS, false);
    struct table table = {0};
    struct error error;
    ck_assert(table_solve(&table, &set.game, BALLS, NULL, &error) &&
              table.builder == &sieve_builder);
    size_t targets = 0;
    for (uint32_t n = 0; n <= BALLS; n++) {
        assert_quickly(table.smallest[n] == set.piles[n].smallest, "pile %u", n);
        targets += !set.piles[n].wins;
    }
    ck_assert_uint_lt(2 * targets, table.fixed_takes->count);
    table_free(&table);
    take_set_free(&set);
}
END_TEST

START_TEST(each_grundy_method_equals_the_reference) {
    void (*const fill)(struct grundy *, const struct runs *, uint32_t, const struct progress *) =
        _i == 0   ? grundy_fill_by_marks
        : _i == 1 ? grundy_fill_by_windows
                  : grundy_fill_by_parity;
    for (uint64_t seed = 0; seed < 200; seed++) {
        const uint32_t balls = min_u32(balls_for(seed), 9000);
        struct take_set set =
            take_set_random(seed, (enum take_style)(seed % TAKE_STYLES), balls, false);
        struct grundy grundy = {&set.game, balls / 3, memory_zeroed(balls + 1, sizeof(uint32_t)),
                                0};
        fill(&grundy, takes_fixed(&set.game.takes), 0, NULL);
        grundy.balls = balls;
        fill(&grundy, takes_fixed(&set.game.takes), balls / 3 + 1, NULL);
        for (uint32_t n = 0; n <= balls; n++) {
            assert_quickly(grundy.values[n] == set.piles[n].grundy, "seed %u, pile %u",
                           (unsigned)seed, n);
        }
        grundy_free(&grundy);
        take_set_free(&set);
    }
}
END_TEST

START_TEST(the_general_filler_by_pile_equals_the_reference) {
    enum { BALLS = 900 };
    const enum value kind = _i == 0 ? VALUE_FORCED : _i == 1 ? VALUE_TURNS : VALUE_GRUNDY;
    for (uint64_t seed = 0; seed < 90; seed++) {
        struct take_set set = take_set_random(seed, (enum take_style)(seed % TAKE_STYLES), BALLS,
                                              kind != VALUE_GRUNDY && seed % 5 < 2);
        int32_t values[BALLS + 1];
        plain_fill_by_moves(values, kind, &set.game, 0, BALLS / 3, NULL);
        plain_fill_by_moves(values, kind, &set.game, BALLS / 3 + 1, BALLS, NULL);
        for (uint32_t n = 0; n <= BALLS; n++) {
            const int32_t expected[] = {set.piles[n].forced, (int32_t)set.piles[n].turns,
                                        (int32_t)set.piles[n].grundy};
            assert_quickly(values[n] == expected[_i], "seed %u, pile %u", (unsigned)seed, n);
        }
        take_set_free(&set);
    }
}
END_TEST

static struct grundy solve_values(struct game *game, struct game_options options, uint32_t balls) {
    struct grundy grundy = {0};
    struct error error;
    ck_assert(game_define(game, &options, &error) && game_reach(game, balls, NULL, &error));
    grundy_solve(&grundy, game, balls, NULL);
    return grundy;
}

/* These values need every level of the tree of bits but the last. OEIS A025480 has the second. */
START_TEST(large_values_equal_the_closed_forms) {
    enum { BALLS = 600000 };
    struct game game = {0};
    struct grundy grundy =
        solve_values(&game, (struct game_options){.rule = _i == 0 ? "left" : "left/2"}, BALLS);
    for (uint32_t n = 0; n <= BALLS; n++) {
        assert_quickly(grundy.values[n] == (_i == 0 ? n : n >> (__builtin_ctz(~n) + 1)), "pile %u",
                       n);
    }
    grundy_free(&grundy);
    game_free(&game);
}
END_TEST

/* The triples a <= b <= c whose values have the XOR 0, from the number of piles with each value. */
static uint64_t count_losing_triples(const struct grundy *grundy, uint32_t balls) {
    enum { VALUES = 256 };
    uint64_t counts[VALUES] = {0};
    for (uint32_t n = 0; n <= balls; n++) {
        counts[grundy->values[n]]++;
    }
    uint64_t ordered = 0;
    for (size_t i = 0; i < (size_t)VALUES * VALUES; i++) {
        ordered += counts[i / VALUES] * counts[i % VALUES] * counts[i / VALUES ^ i % VALUES];
    }
    return (ordered + 3 * counts[0] * (balls + 1) + 2 * counts[0]) / 6; /* Burnside's lemma */
}

START_TEST(project_euler_310) {
    struct game game = {0};
    struct grundy grundy = solve_values(&game, (struct game_options){.takes = "squares"}, 100000);
    ck_assert_uint_lt(grundy.largest, 256);
    ck_assert_uint_eq(count_losing_triples(&grundy, 29), 1160);
    ck_assert_uint_eq(count_losing_triples(&grundy, 100000), UINT64_C(2586528661783));
    grundy_free(&grundy);
    game_free(&game);
}
END_TEST

/* A published result: below 40 million, 11,356 is the only one. */
START_TEST(one_losing_pile_of_subtract_a_square_ends_in_6) {
    struct trial trial = {0};
    trial_solve(&trial, (struct game_options){.takes = "squares"}, 40000000);
    for (uint32_t balls = 6; balls < trial.table.balls; balls += 10) {
        assert_at(&trial, balls, balls,
                  table_opening_wins(&trial.table, balls) == (balls != 11356));
    }
    trial_free(&trial);
}
END_TEST

static void check_moves(struct sum *sum, const struct take_set *set, uint32_t balls,
                        uint32_t value) {
    const uint32_t limit = set->piles[balls].limit;
    uint32_t listed = sum_next_take(sum, balls, limit, value, 0);
    for (uint32_t take = 1; take <= limit; take++) {
        if (set->piles[take].is_allowed && set->piles[balls - take].grundy == value) {
            assert_quickly(listed == take, "pile %u, value %u, take %u", balls, value, take);
            listed = sum_next_take(sum, balls, limit, value, listed);
        }
    }
    assert_quickly(listed == 0, "pile %u, value %u", balls, value);
}

START_TEST(moves_to_a_value_are_the_same_before_and_after_sorting) {
    enum { BALLS = 2000 };
    uint32_t sorted = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct take_set set = take_set_random(seed, WITH_LONG_RUNS, BALLS, false);
        struct sum sum = {0};
        struct error error;
        ck_assert(sum_solve(&sum, &set.game, BALLS, BALLS, NULL, &error));
        uint64_t state = seed;
        for (uint32_t balls = 0; balls <= BALLS; balls++) {
            check_moves(&sum, &set, balls, random_below(&state, sum.by_pile.largest + 2));
        }
        sorted += sum.sorted != NULL;
        sum_free(&sum);
        take_set_free(&set);
    }
    ck_assert_uint_gt(sorted, 10);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_builder_equals_the_reference, 0, 3);
    tcase_add_test(tests, the_sieve_equals_the_reference_where_takes_outnumber_targets);
    tcase_add_loop_test(tests, each_grundy_method_equals_the_reference, 0, 3);
    tcase_add_loop_test(tests, large_values_equal_the_closed_forms, 0, 2);
    tcase_add_loop_test(tests, the_general_filler_by_pile_equals_the_reference, 0, 3);
    tcase_add_test(tests, project_euler_310);
    tcase_add_test(tests, one_losing_pile_of_subtract_a_square_ends_in_6);
    tcase_add_test(tests, moves_to_a_value_are_the_same_before_and_after_sorting);
}
