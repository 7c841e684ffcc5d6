/* What is reported of the openings, against a plain search in a long table. */
#include "games.h"
#include "pattern/openings.h"

enum { BALLS = 6000 };

static uint32_t first_repeating_pile(const uint32_t *values, uint32_t period) {
    uint32_t balls = BALLS + 1 - period;
    while (balls > 0 && values[balls - 1] == values[balls - 1 + period]) {
        balls--;
    }
    return balls;
}

static struct cycle search_cycle(const uint32_t *values) {
    uint32_t period = 1;
    while (period < BALLS / 4 && first_repeating_pile(values, period) > BALLS / 2) {
        period++;
    }
    return (struct cycle){first_repeating_pile(values, period), period};
}

static void check_period(const struct spelled_game *spelled, const struct openings *openings) {
    struct table table = {0};
    struct cells cells = {0};
    struct error error;
    assert_in(spelled, 0, table_solve(&table, openings->game, BALLS, NULL, &error));
    cells_solve(&cells, &table, openings->value, OPENINGS_ONLY, NULL);
    uint32_t values[BALLS + 1];
    for (uint32_t balls = 0; balls <= BALLS; balls++) {
        values[balls] = (uint32_t)cells_opening(&cells, balls);
        assert_in(spelled, balls,
                  (openings_next_loss(openings, balls, balls + 1) == balls) ==
                      (values[balls] == 0));
        assert_in(spelled, balls,
                  openings->value == VALUE_WIN ||
                      grundy_pattern_of_pile(&openings->grundy, balls) == values[balls]);
    }
    const struct cycle cycle = search_cycle(values);
    assert_in(spelled, cycle.period, cycle.period == openings->cycle.period);
    assert_in(spelled, cycle.preperiod, cycle.preperiod == openings->cycle.preperiod);
    cells_free(&cells);
    table_free(&table);
}

START_TEST(a_proved_period_is_true_and_the_smallest) {
    const enum value value = _i == 0 ? VALUE_WIN : VALUE_GRUNDY;
    uint32_t periods = 0;
    for (uint64_t seed = 0; seed < (_i == 0 ? 2000U : 8000U); seed++) {
        const struct spelled_game spelled = random_game(seed);
        struct game game = {0};
        struct openings openings = {0};
        define_game(&game, &spelled);
        if (value == VALUE_WIN || (game_is_plain(&game) && !game.misere)) {
            openings_prove(&openings, &game, value, (struct effort){BALLS, BALLS, MAX_TERMS}, NULL);
        }
        if (openings.kind == PATTERN_PERIOD && openings_end(&openings) < BALLS / 4) {
            check_period(&spelled, &openings);
            periods++;
        }
        openings_free(&openings);
        game_free(&game);
    }
    ck_assert_uint_gt(periods, 150);
}
END_TEST

START_TEST(an_early_false_period_is_not_believed) {
    struct game game = {0};
    struct openings openings = {0};
    struct error error;
    define_game(&game, &(struct spelled_game){"1,2,30000", "left", "", false});
    const uint32_t piles = _i == 0 ? 29000 : MAX_PERIOD_PILES;
    openings_prove(&openings, &game, VALUE_WIN, (struct effort){MAX_PILE, piles, MAX_TERMS}, NULL);
    if (_i == 0) {
        ck_assert(openings_search(&openings, piles, NULL, &error));
        ck_assert(openings.kind == PATTERN_NONE && openings.needs_more_piles);
        ck_assert_uint_eq(openings_next_loss(&openings, 28996, piles), 28998);
    } else {
        ck_assert(openings.kind == PATTERN_PERIOD && openings.is_proved);
        ck_assert_uint_eq(openings.cycle.period, 30001);
    }
    openings_free(&openings);
    game_free(&game);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_proved_period_is_true_and_the_smallest, 0, 2);
    tcase_add_loop_test(tests, an_early_false_period_is_not_believed, 0, 2);
}
