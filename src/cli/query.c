/* `balltab query`: one position. */
#include "base/number.h"
#include "base/util.h"
#include "cli/answer.h"
#include "cli/command.h"
#include "cli/intent.h"
#include "cli/terminal.h"

enum style { STYLE_TEXT, STYLE_JSON };

struct question {
    uint32_t balls;
    uint64_t limit;
    size_t style;
};

static bool read_question(struct question *question, const struct options *options,
                          struct error *error) {
    static const char *const styles[] = {[STYLE_TEXT] = "text", [STYLE_JSON] = "json"};
    if (options->argument_count == 0) {
        return FAIL(error, "BALLS is missing; give a pile, as in: balltab query 44");
    }
    if (!options_number("BALLS", options->arguments[0], MAX_BALLS, &question->balls, error)) {
        return false;
    }
    if (options->argument_count > 1 &&
        !number_parse(options->arguments[1], NUMBER_TYPED, NUMBER_MAX, &question->limit, error)) {
        error_prepend(error, "LIMIT ");
        return false;
    }
    if (options->given[OPTION_EXPLAIN] != NULL && question->balls > MAX_STORED_BALLS) {
        return FAIL(error, "--explain stops at %s balls; drop it, or ask about a smaller pile",
                    number_grouped(MAX_STORED_BALLS).text);
    }
    return options_choice(options, OPTION_FORMAT, styles, COUNT_OF(styles), &question->style,
                          error);
}

static bool reply(const struct invocation *invocation, const struct question *question,
                  const struct table *table, struct error *error) {
    const uint32_t balls = question->balls;
    struct answer answer = {.table = table, .is_opening = invocation->options->argument_count == 1};
    answer.given_limit =
        answer.is_opening ? game_opening_limit(table->game, balls) : question->limit;
    answer.limit = held_to(answer.given_limit, balls);

    if (!answer.is_opening && !intent_note_split_takes(invocation->options)) {
        intent_note_limit(table->game, balls, question->limit);
    }

    struct explanation explanation = {0};
    bool ok = true;
    if (invocation->options->given[OPTION_EXPLAIN] != NULL) {
        ok = explanation_make(&explanation, table, answer.limit, invocation->progress, error);
        answer.explanation = &explanation;
    }
    if (ok && question->style == STYLE_JSON) {
        answer_print_json(invocation->out, &answer);
    } else if (ok) {
        answer_print_text(invocation->out, &answer, terminal_width());
    }
    free(explanation.line);
    return ok;
}

static enum status run(const struct invocation *invocation, struct error *error) {
    struct question question = {0};
    struct table table = {0};
    const bool ok =
        read_question(&question, invocation->options, error) &&
        table_solve(&table, invocation->game, question.balls, invocation->progress, error) &&
        reply(invocation, &question, &table, error);
    table_free(&table);
    return ok ? STATUS_OK : STATUS_ERROR;
}

const struct command query_command = {
    .syntax = {"query", COMMON_OPTIONS | OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_EXPLAIN), 2,
               "BALLS [LIMIT] [--explain] [--format json]"},
    .purpose = "Say who wins one position, and list every winning take.",
    .help = "  BALLS             the balls on the table\n"
            "  LIMIT             the largest take now allowed (default: the opening's)\n"
            "  --explain         add where each take leads, the Grundy value and best play\n"
            "  --format F        text (default) or json\n",
    .examples = "  balltab query 44\n"
                "  balltab query --rule '2*take' 20 4 --explain\n"
                "  balltab query --takes 1,3,4 --misere 1e6 --format json\n",
    .run = run,
};
