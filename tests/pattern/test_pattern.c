/* The patterns against the table, which other tests hold to the reference. */
#include "games.h"
#include "pattern/pattern.h"
#include "support/trial.h"

static const struct effort effort = {100000, 20000, MAX_TERMS};

/* The first few winning takes under this limit, and all of them for some piles. */
static bool has_same_takes(const struct pattern *pattern, const struct table *table, uint32_t balls,
                           uint32_t limit) {
    limit = held_to(pattern->widest_limit, min_u32(limit, balls));
    uint32_t take = table_winning_take(table, balls, limit);
    bool same = pattern_next_take(pattern, balls, limit, 0) == take &&
                pattern_wins(pattern, balls, limit) == table_wins(table, balls, limit);
    for (uint32_t count = 0; same && take != 0 && (count < 4 || balls < 100 || balls % 97 == 0);
         count++) {
        const uint32_t next = table_next_winning_take(table, balls, limit, take);
        same = pattern_next_take(pattern, balls, limit, take) == next;
        take = next;
    }
    return same;
}

/* Returns the first pile that differs, or UINT32_MAX. */
static uint32_t compare(const struct pattern *pattern) {
    const uint32_t last = max_u32(4 * pattern->table.balls, 1000);
    struct table table = {0};
    struct error error;
    assert_quickly(table_solve(&table, pattern->game, last, NULL, &error), "%s", error.message);
    uint32_t balls = 0;
    while (balls <= last && has_same_takes(pattern, &table, balls, balls) &&
           has_same_takes(pattern, &table, balls, balls % 11)) {
        balls++;
    }
    table_free(&table);
    return balls <= last ? balls : UINT32_MAX;
}

START_TEST(random_patterns_give_the_winning_takes_of_the_table) {
    const enum pattern_method methods[] = {METHOD_REMAINDER, METHOD_PERIOD, METHOD_BASE,
                                           METHOD_LADDER};
    uint32_t counts[COUNT_OF(methods)][2] = {{0}};
    uint32_t ended_bases = 0;
    for (uint64_t seed = 0; seed < 2500; seed++) {
        const struct spelled_game spelled = random_game(seed);
        struct game game = {0};
        struct pattern pattern;
        define_game(&game, &spelled);
        pattern_prove(&pattern, &game, effort, NULL);
        assert_in(&spelled, 0, (pattern.kind == PATTERN_NONE) == (pattern.method == METHOD_NONE));
        const uint32_t differing = pattern.kind != PATTERN_NONE ? compare(&pattern) : UINT32_MAX;
        assert_in(&spelled, differing, differing == UINT32_MAX);
        for (size_t i = 0; i < COUNT_OF(methods); i++) {
            counts[i][game.misere] += pattern.method == methods[i];
        }
        ended_bases += base_has_ended(&pattern);
        pattern_free(&pattern);
        game_free(&game);
    }
    for (size_t i = 0; i < 2 * COUNT_OF(methods); i++) {
        ck_assert_uint_gt(counts[i / 2][i % 2], 40);
    }
    ck_assert_uint_gt(ended_bases, 40);
}
END_TEST

START_TEST(powers_give_the_winning_takes_of_the_table) {
    struct spelled_game spelled = {.rule = "left", .misere = _i % 2 == 1};
    ck_assert_int_gt(sprintf(spelled.takes, "powers-of-%d", _i / 2), 0);
    struct game game = {0};
    struct pattern pattern;
    define_game(&game, &spelled);
    pattern_prove(&pattern, &game, effort, NULL);
    ck_assert(pattern.kind == PATTERN_PERIOD);
    ck_assert_uint_eq(compare(&pattern), UINT32_MAX);
    pattern_free(&pattern);
    game_free(&game);
}
END_TEST

static uint32_t proved_trials;

/* These have rule files, and rules of any form. */
static void check_trial(const struct trial *trial) {
    struct game same = trial->game; /* it has no named set, so solving leaves it as it is */
    struct pattern pattern;
    struct error error;
    pattern_prove(&pattern, &same, (struct effort){100000, 1000, MAX_TERMS}, NULL);
    if (pattern.kind != PATTERN_NONE && game_admits(&same, 4000, &error)) {
        const uint32_t differing = compare(&pattern);
        assert_at(trial, differing, 0, differing == UINT32_MAX);
        proved_trials++;
    }
    pattern_free(&pattern);
}

START_TEST(patterns_of_any_rule_give_the_winning_takes_of_the_table) {
    trial_each(600, check_trial);
    ck_assert_uint_gt(proved_trials, 200);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, random_patterns_give_the_winning_takes_of_the_table);
    tcase_add_loop_test(tests, powers_give_the_winning_takes_of_the_table, 2 * 2, 2 * 33);
    tcase_add_test(tests, patterns_of_any_rule_give_the_winning_takes_of_the_table);
}
