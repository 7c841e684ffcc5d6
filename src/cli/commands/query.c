/* `balltab query`: one position. */
#include "cli/commands/query.h"
#include "base/number.h"
#include "cli/notes.h"
#include "cli/terminal.h"
#include "words/words.h"

static bool read_position(struct query *query, const struct invocation *invocation,
                          struct error *error) {
    const struct options *const options = invocation->options;
    if (options->argument_count == 0) {
        return FAIL(error, "BALLS is missing; give a pile, as in: balltab query 44");
    }
    if (!options_wide_number("BALLS", options->arguments[0], MAX_PILE, &query->balls, error)) {
        return false;
    }
    query->is_opening = options->argument_count == 1;
    return query->is_opening
               ? game_wide_opening(invocation->game, query->balls, &query->given_limit, error)
               : options_wide_number("LIMIT", options->arguments[1], MAX_PILE, &query->given_limit,
                                     error);
}

static void print(const struct query *query, const struct invocation *invocation, bool is_json) {
    if (!query->is_opening) {
        note_limit(query->game, query->balls, query->given_limit);
    }
    if (is_json) {
        note_end_of_takes_file(query->game, query->balls);
        query_print_json(invocation->out, query);
    } else {
        query_print_text(invocation->out, query, terminal_width());
    }
}

/* The JSON has no reason, so past the analysis there is nothing for --explain to add to it. */
static bool refuse_json(const struct game *game, struct error *error) {
    error_set(error,
              "with --format json, --explain stops at %s balls in this game; drop one of the two, "
              "or ask about a smaller pile",
              number_grouped(analysis_most_balls(game)).text);
    if (!game->misere && game_is_plain(game)) {
        error_append(error, ". balltab sum gives the Grundy value of a larger one");
    }
    return false;
}

/* The analysis needs the whole table, and beside that a pattern is worth only a moment's work. */
static bool answer_with_analysis(struct query query, const struct invocation *invocation,
                                 bool is_json, struct error *error) {
    struct table table = {0};
    const bool ok =
        table_solve(&table, invocation->game, (uint32_t)query.balls, invocation->progress, error);
    if (ok) {
        const struct analysis analysis =
            analysis_make(&table, (uint32_t)query.limit, invocation->progress);
        struct openings openings = {0};
        if (!is_json) {
            openings_prove_quickly(&openings, invocation->game, VALUE_WIN);
        }
        query.solved = (struct solved_game){&table, &openings.pattern};
        query.analysis = &analysis;
        query.openings = &openings;
        print(&query, invocation, is_json);
        openings_free(&openings);
        free(analysis.line);
    }
    table_free(&table);
    return ok;
}

/* A reason makes do with the pattern or the table that the answer needs anyway. */
static bool answer(struct query query, const struct invocation *invocation, bool is_json,
                   struct error *error) {
    struct game *const game = invocation->game;
    struct openings openings = {0};
    const bool ok = solve_position(&openings.pattern, game, query.balls, query.limit,
                                   invocation->progress, error);
    if (ok) {
        query.solved = solved_game_of(&openings.pattern);
        if (invocation->options->given[OPTION_EXPLAIN] != NULL) {
            openings_derive(&openings, QUICK_PILES);
            query.openings = &openings;
        }
        print(&query, invocation, is_json);
    } else if (query.balls > MAX_BALLS && takes_condition(&game->takes) != NULL) {
        error_append(error, "\n" CONDITION_ADVICE);
    }
    openings_free(&openings);
    return ok;
}

static enum status run(const struct invocation *invocation, struct error *error) {
    struct query query = {.game = invocation->game};
    bool is_json = false;
    if (!read_position(&query, invocation, error) ||
        !options_json(invocation->options, &is_json, error)) {
        return STATUS_ERROR;
    }
    query.limit = min_u64(query.given_limit, query.balls);

    const bool explains = invocation->options->given[OPTION_EXPLAIN] != NULL;
    const bool is_small = query.balls <= analysis_most_balls(query.game);
    bool ok = false;
    if (explains && is_small && game_admits(query.game, (uint32_t)query.balls, error)) {
        ok = answer_with_analysis(query, invocation, is_json, error);
    } else if (explains && is_json) {
        ok = !is_small && refuse_json(query.game, error); /* or else the overflow is the error */
    } else {
        ok = answer(query, invocation, is_json, error);
    }
    return ok ? STATUS_OK : STATUS_ERROR;
}

const struct command query_command = {
    .syntax = {"query", COMMON_OPTIONS | OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_EXPLAIN), 2,
               "BALLS [LIMIT] [--explain] [--format json]"},
    .purpose = "Say who wins one position, and list every winning take.",
    .help = "  BALLS             up to 1e9, or up to 1e18 in a game with a proved pattern\n"
            "  LIMIT             the largest take now allowed (default: the opening's)\n"
            "  --explain         add why, at any size. Up to 1e6 balls, or in some games\n"
            "                    20,000, also add where each take leads, and best play\n"
            "  --format F        text (default) or json\n",
    .examples = "  balltab query 44\n"
                "  balltab query --rule '2*take' 20 4 --explain\n"
                "  balltab query --takes 1,3,4 --misere 1e18 --format json\n",
    .run = run,
};
