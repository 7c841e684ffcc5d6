/* Finds the command, parses its options, loads the game, runs the command and reports any error. */

#include "cli/help.h"
#include "cli/load.h"
#include "cli/meter.h"
#include "cli/process.h"
#include "cli/spelling.h"
#include "cli/terminal.h"
#include "io/litter.h"
#include "io/output.h"

#define COMMAND_NAMES "build, query, pattern, sum, show, verify or check (see --help)"

static const struct command *const commands[] = {&build_command, &query_command, &pattern_command,
                                                 &sum_command,   &show_command,  &verify_command,
                                                 &check_command};

static enum status print_version(struct sink *out) {
    sink_put(out, "balltab " BALLTAB_VERSION "\n");
    return STATUS_OK;
}

static enum status run_command(const struct command *command, const struct options *options,
                               struct sink *out, struct error *error) {
    if (options->given[OPTION_HELP] != NULL) {
        help_print_command(out, command);
        return STATUS_OK;
    }
    if (options->given[OPTION_VERSION] != NULL) {
        return print_version(out);
    }
    struct meter meter;
    const struct progress progress = meter_start(&meter);
    struct game game = {0};
    const struct invocation invocation = {options, &game, out, &progress};
    struct options for_game = *options;
    for_game.given[OPTION_MISERE] =
        command->applies_misere_itself ? NULL : options->given[OPTION_MISERE];
    const bool is_ready = !syntax_has_game(&command->syntax) || load_game(&game, &for_game, error);
    const enum status status = is_ready ? command->run(&invocation, error) : STATUS_ERROR;
    game_free(&game);
    meter_clear(&meter);
    return status;
}

static const struct command *find_command(const char *name, struct error *error) {
    struct guess guess = {.typed = name};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i]->syntax.command) == 0) {
            return commands[i];
        }
        guess_consider(&guess, commands[i]->syntax.command);
    }
    error_set(error, "unknown command '%s'; ", error_excerpt(name).text);
    if (guess.word != NULL) {
        error_append(error, "did you mean %s?", guess.word);
    } else {
        error_append(error, "start with " COMMAND_NAMES);
    }
    return NULL;
}

/* `words` follow the program's name. */
static enum status run(char *const *words, struct sink *out, struct error *error) {
    if (words[0] == NULL) {
        error_set(error, "a command is missing; use " COMMAND_NAMES);
        return STATUS_ERROR;
    }
    if (strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0) {
        help_print_overview(out, commands, COUNT_OF(commands));
        return STATUS_OK;
    }
    if (strcmp(words[0], "--version") == 0) {
        return print_version(out);
    }
    const struct command *const command = find_command(words[0], error);
    if (command == NULL) {
        return STATUS_ERROR;
    }
    struct options options;
    const enum status status = options_parse(&options, &command->syntax, words + 1, error)
                                   ? run_command(command, &options, out, error)
                                   : STATUS_ERROR;
    options_free(&options);
    return status;
}

int main(int argc, char **argv) {
    struct error error;
    enum status status = STATUS_ERROR;
    if (process_prepare(&error)) {
        struct output out;
        if (output_prepare(&out, "-", false, &error) && output_begin(&out, &error)) {
            status = run(argv + (argc > 0), &out.sink, &error);
        }
        if (status != STATUS_ERROR && !output_finish(&out, &error)) {
            status = STATUS_ERROR;
        }
        output_free(&out);
    }
    litter_clear(status == STATUS_OK);
    if (status == STATUS_ERROR && error.message[0] != '\0') {
        terminal_error(error.message);
    }
    return (int)status;
}
