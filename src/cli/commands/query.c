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
    const uint32_t most = analysis_most_balls(invocation->game);
    if (options->given[OPTION_EXPLAIN] != NULL && query->balls > most) {
        error_set(error,
                  "--explain stops at %s balls in this game; drop it, or ask about a smaller pile",
                  number_grouped(most).text);
        if (!invocation->game->misere && game_is_plain(invocation->game)) {
            error_append(error, ". balltab sum gives the Grundy value of a larger one");
        }
        return false;
    }
    query->is_opening = options->argument_count == 1;
    return query->is_opening
               ? game_wide_opening(invocation->game, query->balls, &query->given_limit, error)
               : options_wide_number("LIMIT", options->arguments[1], MAX_PILE, &query->given_limit,
                                     error);
}

static void print(const struct query *query, const struct invocation *invocation, bool is_json) {
    if (!query->is_opening && !note_split_takes(invocation->options)) {
        note_limit(query->game, query->balls, query->given_limit);
    }
    if (is_json) {
        note_end_of_takes_file(query->game, query->balls);
        query_print_json(invocation->out, query);
    } else {
        query_print_text(invocation->out, query, terminal_width());
    }
}

static void print_explained(struct query query, const struct invocation *invocation, bool is_json) {
    const struct analysis analysis =
        analysis_make(query.solved.table, (uint32_t)query.limit, invocation->progress);
    struct openings openings = {0};
    if (!is_json) {
        openings_prove_quickly(&openings, invocation->game, VALUE_WIN);
    }
    query.analysis = &analysis;
    query.openings = &openings;
    print(&query, invocation, is_json);
    openings_free(&openings);
    free(analysis.line);
}

static enum status run(const struct invocation *invocation, struct error *error) {
    struct game *const game = invocation->game;
    struct pattern pattern = {0};
    struct query query = {.game = game, .solved = solved_game_of(&pattern)};
    bool is_json = false;
    if (!read_position(&query, invocation, error) ||
        !options_json(invocation->options, &is_json, error)) {
        return STATUS_ERROR;
    }
    query.limit = min_u64(query.given_limit, query.balls);

    const bool explains = invocation->options->given[OPTION_EXPLAIN] != NULL;
    const bool ok =
        explains
            ? table_solve(&pattern.table, game, (uint32_t)query.balls, invocation->progress, error)
            : solve_position(&pattern, game, query.balls, query.limit, invocation->progress, error);
    if (!ok && query.balls > MAX_BALLS && takes_condition(&game->takes) != NULL) {
        error_append(error, "\n" CONDITION_ADVICE);
    }
    if (ok && explains) {
        print_explained(query, invocation, is_json);
    } else if (ok) {
        print(&query, invocation, is_json);
    }
    pattern_free(&pattern);
    return ok ? STATUS_OK : STATUS_ERROR;
}

const struct command query_command = {
    .syntax = {"query", COMMON_OPTIONS | OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_EXPLAIN), 2,
               "BALLS [LIMIT] [--explain] [--format json]"},
    .purpose = "Say who wins one position, and list every winning take.",
    .help = "  BALLS             up to 1e9, or up to 1e18 in a game with a proved pattern\n"
            "  LIMIT             the largest take now allowed (default: the opening's)\n"
            "  --explain         add why, where each take leads, and a line of best play\n"
            "  --format F        text (default) or json\n",
    .examples = "  balltab query 44\n"
                "  balltab query --rule '2*take' 20 4 --explain\n"
                "  balltab query --takes 1,3,4 --misere 1e18 --format json\n",
    .run = run,
};
