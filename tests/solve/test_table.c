#include "solve/builders.h"
#include "support/suite.h"
#include "support/trial.h"

static void check_position(const struct trial *trial, uint32_t balls, uint32_t limit) {
    const struct table *const table = &trial->table;
    const struct reference *const reference = &trial->reference;
    assert_at(trial, balls, limit,
              table_wins(table, balls, limit) == reference_at(reference, balls, limit).win);
    uint32_t listed = table_winning_take(table, balls, limit);
    for (uint32_t take = 1; take <= balls && take <= limit; take++) {
        if (reference_at(reference, balls, take).take) {
            assert_at(trial, balls, limit, listed == take);
            listed = table_next_winning_take(table, balls, limit, listed);
        }
    }
    assert_at(trial, balls, limit, listed == 0);
}

static uint32_t games_by_builder[2][2]; /* [is by the stack][misere] */

static void check_table(const struct trial *trial) {
    games_by_builder[trial->table.builder == &stack_builder][trial->game.misere]++;
    for (uint32_t balls = 0; balls <= trial->table.balls; balls++) {
        const int32_t opening = (int32_t)game_opening_limit(&trial->game, balls);
        assert_at(trial, balls, 0, opening == trial->reference.opening[balls]);
        for (uint32_t limit = 0; limit <= trial->table.balls; limit++) {
            check_position(trial, balls, limit);
        }
        check_position(trial, balls, UINT32_MAX);
    }
}

START_TEST(random_games_equal_the_reference) {
    trial_each(4000, check_table);
    for (size_t i = 0; i < 4; i++) {
        ck_assert_uint_gt(games_by_builder[i / 2][i % 2], 300);
    }
}
END_TEST

static const struct {
    struct game_options options;
    const struct builder *builder;
} builders[] = {
    {{.rule = "take"}, &stack_builder},
    {{.rule = "1.5*take"}, &stack_builder},
    {{.rule = "take-1"}, &stack_builder},
    {{.rule = "3"}, &stack_builder},
    {{.rule = "t*t"}, &stack_builder},
    {{.rule = "2t-t"}, &stack_builder},
    {{.rule = "min(2t,30)+left%3", .opening = "n"}, &stack_builder},
    {{.rule = "ceil(t/2)*left/100", .opening = "n"}, &stack_builder},
    {{.rule = "left/2", .misere = true}, &stack_builder},
    {{.rule = "2t", .opening = "n", .misere = true}, &stack_builder},
    {{.takes = "1-5000"}, &stack_builder},
    {{.rule = "take-1", .opening = "n", .misere = true}, &general_builder},
    {{.rule = "take/2", .opening = "n", .misere = true}, &general_builder},
    {{.rule = "t-left%2", .opening = "n", .misere = true}, &general_builder},
    {{.rule = "10-t"}, &general_builder},
    {{.rule = "t%5", .opening = "n"}, &general_builder},
    {{.takes = "1-100"}, &stack_builder},
    {{.takes = "1-100", .rule = "2t", .opening = "n", .misere = true}, &stack_builder},
    {{.takes = "1,3,4"}, &sieve_builder},
    {{.takes = "squares", .misere = true}, &sieve_builder},
    {{.takes = "2-", .rule = "left/2"}, &sieve_builder},
    {{.takes = "primes"}, &parity_builder},
    {{.takes = "primes", .rule = "3"}, &parity_builder},
    {{.takes = "1,3,4", .rule = "2t", .opening = "n"}, &general_builder},
    {{.condition = "is_square(take)"}, &sieve_builder},
    {{.condition = "balls % take == 0"}, &leap_builder},
    {{.condition = "take >= balls/2", .misere = true}, &leap_builder},
    {{.condition = "balls % take == 0", .rule = "2t", .opening = "n"}, &leap_builder},
    {{.condition = "is_prime(left)", .rule = "2t", .opening = "n"}, &general_builder},
};

START_TEST(each_game_gets_the_fastest_sound_builder) {
    enum { BALLS = 3000 };
    struct trial trial = {0};
    trial_solve(&trial, builders[_i].options, BALLS);
    ck_assert_ptr_eq(trial.table.builder, builders[_i].builder);

    uint32_t smallest[BALLS + 1] = {0};
    struct table general = trial.table;
    general.smallest = smallest;
    general_builder.fill(&general, 1, NULL);
    ck_assert(memcmp(trial.table.smallest, smallest, sizeof smallest) == 0);
    trial_free(&trial);
}
END_TEST

static uint32_t lowest_set_bit(uint32_t balls) {
    return balls & -balls;
}

static uint32_t smallest_zeckendorf_term(uint32_t balls) {
    uint32_t small = 832040;
    uint32_t large = 1346269;
    while (balls != large && balls != 0) {
        balls -= balls > large ? large : 0;
        small = large - small;
        large -= small;
    }
    return balls;
}

START_TEST(a_million_piles_equal_the_closed_forms) {
    enum { BALLS = 1000000 };
    struct trial trial = {0};
    trial_solve(&trial, (struct game_options){.rule = _i == 0 ? "take" : "2*take"}, BALLS);
    for (uint32_t balls = 0; balls <= BALLS; balls++) {
        const uint32_t take = _i == 0 ? lowest_set_bit(balls) : smallest_zeckendorf_term(balls);
        assert_at(&trial, balls, balls, table_winning_take(&trial.table, balls, balls) == take);
    }
    trial_free(&trial);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, random_games_equal_the_reference);
    add_rows(tests, each_game_gets_the_fastest_sound_builder, builders);
    tcase_add_loop_test(tests, a_million_piles_equal_the_closed_forms, 0, 2);
}
