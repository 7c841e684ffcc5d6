#include "support/suite.h"
#include "support/trial.h"
#include "values/analysis.h"
#include "values/cells.h"

static int32_t expected(const struct trial *trial, enum value value, uint32_t balls, uint32_t k) {
    const struct reference_cell cell = reference_at(&trial->reference, balls, k);
    const int32_t values[VALUE_COUNT] = {cell.win, k <= balls && cell.take, cell.forced, cell.turns,
                                         cell.grundy};
    return values[value];
}

static void check_row(const struct trial *trial, const struct cells *cells, uint32_t balls) {
    const uint32_t last = trial->table.balls + 2;
    for (uint32_t k = 0; k <= last; k++) {
        const int32_t value = expected(trial, cells->value, balls, k);
        uint32_t end = k;
        while (end < last && expected(trial, cells->value, balls, end + 1) == value) {
            end++;
        }
        const struct cell_run run = cells_run(cells, balls, k, last);
        assert_at(trial, balls, k, cells_at(cells, balls, k) == value);
        assert_at(trial, balls, k, run.value == value && run.length == end - k + 1);
    }
}

static void check_values(const struct trial *trial) {
    for (enum value value = 0; value < VALUE_COUNT; value++) {
        struct cells cells = {0};
        struct error error;
        const uint32_t columns = max_u32(trial->table.balls, 1);
        const bool solved = cells_admit(&trial->game, value, trial->table.balls, columns, &error);
        assert_at(trial, 0, 0, solved == !(value == VALUE_GRUNDY && trial->game.misere));
        if (solved) {
            cells_solve(&cells, &trial->table, value, columns, NULL);
        }
        for (uint32_t balls = 0; solved && balls <= trial->table.balls; balls++) {
            check_row(trial, &cells, balls);
        }
        cells_free(&cells);
    }
}

/* Rows are cut off at what play can reach, and a plain game's Grundy values need no rows at all. */
static void check_openings(const struct trial *trial) {
    for (enum value value = VALUE_FORCED;
         value <= (trial->game.misere ? VALUE_TURNS : VALUE_GRUNDY); value++) {
        struct cells cells = {0};
        cells_solve(&cells, &trial->table, value, OPENINGS_ONLY, NULL);
        for (uint32_t balls = 0; balls <= trial->table.balls; balls++) {
            const uint32_t limit = (uint32_t)trial->reference.opening[balls];
            assert_at(trial, balls, limit,
                      cells_opening(&cells, balls) == expected(trial, value, balls, limit));
        }
        cells_free(&cells);
    }
}

START_TEST(openings_alone_equal_the_reference) {
    trial_each(1000, check_openings);
}
END_TEST

START_TEST(every_value_and_run_equals_the_reference) {
    trial_each(1500, check_values);
}
END_TEST

/* By the reference: the first take with the best result, and then the best length. */
static uint32_t best_take(const struct reference *reference, uint32_t balls, uint32_t limit) {
    uint32_t best = 0;
    int32_t best_score = 0;
    for (uint32_t take = 1; take <= balls; take++) {
        if (reference_is_legal(reference, balls, limit, take)) {
            const struct reference_cell next =
                reference->cells[balls - take][reference->next_limit[take][balls - take]];
            const int32_t score = next.win ? 1 + next.turns : 1000 - next.turns;
            best = score > best_score ? take : best;
            best_score = score > best_score ? score : best_score;
        }
    }
    return best;
}

static void check_explanation(const struct trial *trial) {
    uint32_t balls = trial->table.balls;
    uint32_t limit = (uint32_t)trial->seed % (balls + 1);
    const struct reference_cell cell = reference_at(&trial->reference, balls, limit);
    const struct analysis analysis = analysis_make(&trial->table, limit, NULL);
    assert_at(trial, balls, limit,
              analysis.forced == cell.forced && (int32_t)analysis.turns == cell.turns &&
                  (trial->game.misere || analysis.grundy == cell.grundy));
    for (uint32_t turn = 0; turn < analysis.turns; turn++) {
        const uint32_t take = analysis.line[turn];
        assert_at(trial, balls, limit, take == best_take(&trial->reference, balls, limit));
        balls -= take;
        limit = (uint32_t)trial->reference.next_limit[take][balls];
    }
    free(analysis.line);
}

START_TEST(best_play_follows_the_reference) {
    trial_each(1500, check_explanation);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, openings_alone_equal_the_reference);
    tcase_add_test(tests, every_value_and_run_equals_the_reference);
    tcase_add_test(tests, best_play_follows_the_reference);
}
