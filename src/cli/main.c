#include <string.h>

#include "base/util.h"
#include "cli/command.h"
#include "cli/help.h"
#include "cli/process.h"
#include "cli/spelling.h"
#include "cli/terminal.h"
#include "io/litter.h"
#include "io/output.h"
#include "read/rule_file.h"

static const struct command *const commands[] = {&build_command, &query_command, &show_command,
                                                 &verify_command};

static bool load_rule_file(struct game *game, const struct options *options, struct error *error) {
    if (options->given[OPTION_RULE] != NULL || options->given[OPTION_TAKES] != NULL) {
        return FAIL(error,
                    "--rule-file gives both the takes and the rule; drop --rule and --takes");
    }
    struct input input;
    return input_open(&input, options->given[OPTION_RULE_FILE], terminal_warn, error) &&
           input_close(&input, rule_file_read(game, &input, error), error);
}

static bool load_game(struct game *game, const struct options *options, struct error *error) {
    const char *const *const given = options->given;
    const struct game_options spelled = {given[OPTION_RULE], given[OPTION_OPENING],
                                         given[OPTION_TAKES], given[OPTION_MISERE] != NULL};
    return (given[OPTION_RULE_FILE] == NULL || load_rule_file(game, options, error)) &&
           game_define(game, &spelled, error);
}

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
    const enum status status =
        load_game(&game, options, error) ? command->run(&invocation, error) : STATUS_ERROR;
    game_free(&game);
    meter_clear(&meter);
    return status;
}

static const struct command *find_command(const char *name, struct error *error) {
    error_set(error, "unknown command '%s'; start with build, query, show or verify (see --help)",
              error_excerpt(name).text);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *const known = commands[i]->syntax.command;
        if (strcmp(name, known) == 0) {
            return commands[i];
        }
        if (spelling_is_close(name, known)) {
            error_set(error, "unknown command '%s'; did you mean %s?", error_excerpt(name).text,
                      known);
        }
    }
    return NULL;
}

/* `words` follow the program's name. */
static enum status run(char *const *words, struct sink *out, struct error *error) {
    if (words[0] == NULL) {
        error_set(error, "a command is missing; use build, query, show or verify (see --help)");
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
    if (status == STATUS_ERROR) {
        terminal_error(error.message);
    }
    return (int)status;
}
