/* `balltab query`: one position. */
#include "cli/commands/query.h"
#include "base/number.h"
#include "cli/command.h"
#include "cli/notes.h"
#include "cli/terminal.h"

static bool read_position(uint64_t *balls, struct answer *answer,
                          const struct invocation *invocation, struct error *error) {
    const struct options *const options = invocation->options;
    if (options->argument_count == 0) {
        return FAIL(error, "BALLS is missing; give a pile, as in: balltab query 44");
    }
    if (!options_wide_number("BALLS", options->arguments[0], MAX_PILE, balls, error)) {
        return false;
    }
    const uint32_t most = explanation_most_balls(invocation->game);
    if (options->given[OPTION_EXPLAIN] != NULL && *balls > most) {
        const bool has_sum = !invocation->game->misere && game_is_plain(invocation->game);
        return FAIL(
            error,
            "--explain stops at %s balls in this game; drop it, or ask about a smaller pile%s",
            number_grouped(most).text,
            has_sum ? ". balltab sum gives the Grundy value of a larger one" : "");
    }
    answer->is_opening = options->argument_count == 1;
    return answer->is_opening
               ? game_wide_opening(invocation->game, *balls, &answer->given_limit, error)
               : options_wide_number("LIMIT", options->arguments[1], MAX_PILE, &answer->given_limit,
                                     error);
}

static enum status run(const struct invocation *invocation, struct error *error) {
    const struct options *const options = invocation->options;
    struct position position = {0};
    struct explanation explanation = {0};
    struct finding finding = {0};
    struct answer answer = {.game = invocation->game, .position = &position, .finding = &finding};
    uint64_t balls = 0;
    bool is_json = false;
    bool ok =
        read_position(&balls, &answer, invocation, error) && options_json(options, &is_json, error);
    if (ok && options->given[OPTION_EXPLAIN] != NULL) {
        ok = position_solve_by_table(&position, invocation->game, (uint32_t)balls,
                                     answer.given_limit, invocation->progress, error) &&
             explanation_make(&explanation, position.table, (uint32_t)position.limit,
                              invocation->progress, error);
        ok = ok && (is_json || finding_prove_quickly(&finding, invocation->game, VALUE_WIN, error));
        answer.explanation = &explanation;
    } else if (ok) {
        ok = position_solve(&position, invocation->game, balls, answer.given_limit,
                            invocation->progress, error);
    }
    if (ok && !answer.is_opening && !note_split_takes(options)) {
        note_limit(invocation->game, balls, answer.given_limit);
    }
    if (ok && is_json) {
        answer_print_json(invocation->out, &answer);
    } else if (ok) {
        answer_print_text(invocation->out, &answer, terminal_width());
    }
    finding_free(&finding);
    free(explanation.line);
    position_free(&position);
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
