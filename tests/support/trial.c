#include "support/trial.h"

#include "read/game_files.h"
#include "support/formula.h"
#include "support/random.h"
#include "support/suite.h"

enum { USUAL_BALLS = 40, LARGE_BALLS = 130, MOST_BALLS = 200 };

void trial_solve(struct trial *trial, struct game_options options, uint32_t balls) {
    struct error error;
    options.origin = EXPR_STORED; /* a random formula may be one that is refused when typed */
    const bool ok = game_define(&trial->game, &options, &error) &&
                    table_solve(&trial->table, &trial->game, balls, NULL, &error);
    assert_quickly(ok, "%s", error.message);
}

void trial_free(struct trial *trial) {
    table_free(&trial->table);
    game_free(&trial->game);
}

/* Picks a limit or NOT_ALLOWED for each take, and writes them as a take list or a rule file. */
static void choose_takes(uint64_t *state, int32_t *limits, bool is_file, struct sink *text) {
    const uint32_t gaps = random_below(state, 4);
    const bool rises = random_below(state, 2) == 0;
    const uint32_t sure = 1 + random_below(state, 3);
    sink_put(text, is_file ? "take,limit\n" : "");
    for (uint32_t take = MOST_BALLS; take >= 1; take--) {
        limits[take] = (int32_t)(rises ? take * sure / 2 : random_below(state, 9));
        if (take != sure && random_below(state, 4) < gaps) {
            limits[take] = NOT_ALLOWED;
        } else if (is_file) {
            sink_format(text, "%u,%d\n", take, limits[take]);
        } else {
            sink_format(text, "%s%u", text->length > 0 ? "," : "", take);
        }
    }
}

static void read_rule_file(struct game *game, const struct sink *text) {
    const struct input input = {.file = fmemopen(text->bytes, text->length, "r"), .name = "rules"};
    struct error error;
    assert_quickly(input_close(&input, rule_file_read(game, &input, &error), &error), "%s",
                   error.message);
}

static void make_trial(struct trial *trial) {
    uint64_t state = trial->seed;
    const uint32_t balls = trial->seed % 50 == 49
                               ? LARGE_BALLS + random_below(&state, MOST_BALLS - LARGE_BALLS + 1)
                               : random_below(&state, USUAL_BALLS + 1);
    const struct formula rule = formula_random(&state, true);
    const struct formula opening = formula_random(&state, false);
    const uint32_t kind = random_below(&state, 6);
    const bool is_file = kind == 0;
    struct game_options options = {
        .rule = rule.text, .opening = opening.text, .misere = random_below(&state, 3) == 0};

    int32_t limits[MOST_BALLS + 1] = {0};
    struct sink text = {0};
    if (is_file) {
        choose_takes(&state, limits, true, &text);
        read_rule_file(&trial->game, &text);
        options.rule = NULL;
    } else if (kind == 1) {
        choose_takes(&state, limits, false, &text);
        options.takes = sink_text(&text);
    }
    trial_solve(trial, options, balls);
    sink_free(&text);

    trial->reference = reference_new(balls);
    trial->reference.misere = options.misere;
    for (uint32_t left = 0; left <= balls; left++) {
        trial->reference.opening[left] = formula_limit(&opening, 0, left);
        for (uint32_t take = 1; take + left <= balls; take++) {
            const int32_t listed = limits[take] < (int32_t)left ? limits[take] : (int32_t)left;
            trial->reference.next_limit[take][left] =
                is_file || listed == NOT_ALLOWED ? listed : formula_limit(&rule, take, left);
        }
    }
    reference_solve(&trial->reference);
}

void trial_each(uint32_t count, void (*check)(const struct trial *trial)) {
    for (uint32_t seed = 0; seed < count; seed++) {
        struct trial trial = {.seed = seed};
        make_trial(&trial);
        check(&trial);
        reference_free(&trial.reference);
        trial_free(&trial);
    }
}
