/* The quick ways to the values, at sizes where their shortcuts come into play. */
#include "support/suite.h"
#include "support/take_set.h"
#include "support/trial.h"
#include "values/cells.h"

enum { BALLS = 260 };

/* Rules of `take` that never fall, as (a * take + b) / c, held between `least` and `most`. */
static const struct {
    int32_t a, b, c, least, most;
} rules[] = {{1, 0, 1, 0, BALLS},   {2, 0, 1, 0, BALLS}, {1, -1, 1, 0, BALLS},
             {1, -1, 1, 1, BALLS},  {1, 0, 2, 0, BALLS}, {3, 2, 2, 0, BALLS},
             {40, 0, 1, 0, BALLS},  {2, 0, 1, 0, 11},    {9, 10, 10, 0, 99},
             {5, -20, 1, 0, BALLS}, {0, 4, 1, 0, BALLS}, {1, 0, 30, 2, BALLS}};

START_TEST(monotone_games_equal_the_reference_in_every_cell) {
    const size_t row = (size_t)_i / 2;
    struct sink rule = {0};
    sink_format(&rule, "min(max((%d*take+%d)/%d,%d),%d)", rules[row].a, rules[row].b, rules[row].c,
                rules[row].least, rules[row].most);
    struct trial trial = {.reference = reference_new(BALLS)};
    trial.reference.misere = _i % 2 == 1;
    trial_solve(&trial,
                (struct game_options){.rule = sink_text(&rule),
                                      .opening = "balls/3",
                                      .misere = trial.reference.misere},
                BALLS);
    ck_assert(game_is_monotone(&trial.game));
    for (int32_t take = 1; take <= BALLS; take++) {
        const int32_t limit = (rules[row].a * take + rules[row].b) / rules[row].c;
        const int32_t held = limit < rules[row].least  ? rules[row].least
                             : limit > rules[row].most ? rules[row].most
                                                       : limit;
        for (int32_t left = 0; take + left <= BALLS; left++) {
            trial.reference.next_limit[take][left] = held < left ? held : left;
        }
    }
    reference_solve(&trial.reference);
    for (enum value value = VALUE_FORCED; value <= (trial.game.misere ? VALUE_TURNS : VALUE_GRUNDY);
         value++) {
        struct cells cells = {0};
        cells_solve(&cells, &trial.table, value, BALLS, NULL);
        for (uint32_t i = 0; i < (BALLS + 1) * (BALLS + 1); i++) {
            const uint32_t balls = i / (BALLS + 1);
            const uint32_t limit = i % (BALLS + 1);
            const struct reference_cell cell = reference_at(&trial.reference, balls, limit);
            const int32_t expected[VALUE_COUNT] = {0, 0, cell.forced, cell.turns, cell.grundy};
            assert_at(&trial, balls, limit, cells_at(&cells, balls, limit) == expected[value]);
        }
        cells_free(&cells);
    }
    reference_free(&trial.reference);
    trial_free(&trial);
    sink_free(&rule);
}
END_TEST

static void check_by_pile(struct take_set *set, uint32_t last, uint64_t seed) {
    struct table table = {0};
    struct cells turns = {0};
    struct cells forced = {0};
    struct error error;
    ck_assert(table_solve(&table, &set->game, last, NULL, &error));
    cells_solve(&turns, &table, VALUE_TURNS, OPENINGS_ONLY, NULL);
    cells_solve(&forced, &table, VALUE_FORCED, OPENINGS_ONLY, NULL);
    for (uint32_t n = 0; n <= last; n++) {
        assert_quickly(cells_opening(&turns, n) == (int32_t)set->piles[n].turns &&
                           cells_opening(&forced, n) == set->piles[n].forced,
                       "seed %u, pile %u", (unsigned)seed, n);
    }
    cells_free(&turns);
    cells_free(&forced);
    table_free(&table);
}

START_TEST(turns_and_forced_results_by_pile_equal_the_reference) {
    for (uint64_t seed = 0; seed < 240; seed++) {
        const uint32_t last = 200 + (uint32_t)(seed * 37 % 1500);
        struct take_set set =
            take_set_random(seed, (enum take_style)(seed % TAKE_STYLES), last, seed % 5 < 2);
        check_by_pile(&set, last, seed);
        take_set_free(&set);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, monotone_games_equal_the_reference_in_every_cell, 0,
                        2 * COUNT_OF(rules));
    tcase_add_test(tests, turns_and_forced_results_by_pile_equal_the_reference);
}
