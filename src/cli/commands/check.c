/* `balltab check`: each header against the command in its own comment. That command is parsed here
 * and carried out as `build --check`, with its files replaced by the header and what lies beside
 * it. So whatever a header says, no shell runs and nothing is written. */
#include <errno.h>
#include <sys/stat.h>

#include "cli/load.h"
#include "cli/notes.h"
#include "cli/terminal.h"
#include "io/path.h"
#include "write/quote.h"
#include "write/recipe.h"

/* The user has not typed the path of a header's rule file or takes file, so a message says where it
 * comes from. A pipe or the like is refused, since to open one could wait for ever. */
static bool admit_source(const char *path, struct error *error) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        return errno != ENOENT ||
               FAIL(error,
                    "it was built from a file that is not beside it; put a copy at %s, or run its "
                    "command with the file's path and --check",
                    path);
    }
    return S_ISREG(facts.st_mode) ||
           FAIL(error, "%s is not an ordinary file; put a copy of its content there", path);
}

/* A header's own command, with its files replaced by the header and what lies beside it. */
struct header_command {
    struct command_line line;
    char **words; /* `line` for the option parser: a word for each option, and then NULL */
    struct options options;
};

static bool names_source(struct setting setting) {
    return setting.value != NULL && (strcmp(setting.option, option_name(OPTION_RULE_FILE)) == 0 ||
                                     strcmp(setting.option, option_name(OPTION_TAKES_FILE)) == 0);
}

/* Makes the command fit to be run from the current folder. */
static bool move_here(struct command_line *here, const struct command_line *own, const char *path,
                      struct error *error) {
    for (const struct setting *at = own->items; at < own->items + own->count; at++) {
        if (names_source(*at) && path_is_standard(at->value)) {
            return FAIL(error, "its %s was standard input; give it that again, with build --check",
                        at->option);
        }
        if (names_source(*at)) {
            char *const beside = path_beside(path, at->value);
            recipe_add_file(here, at->option, beside);
            free(beside);
        } else if (!setting_names_output(*at)) {
            command_line_add(here, at->option, at->value);
        }
    }
    /* Under a suffix such as .csv, the command is then refused, and does not write a table. */
    const struct format *const format = format_of_path(path);
    if (format == NULL || (format->traits & HAS_HEADER_OPTIONS) == 0) {
        command_line_add(here, "--format", "header");
    }
    recipe_add_file(here, "-o", path);
    return true;
}

static bool read_command(struct header_command *command, const struct command_line *own,
                         const char *path, struct error *error) {
    if (!move_here(&command->line, own, path, error)) {
        return false;
    }
    command->words = memory_zeroed(command->line.count + 1, sizeof *command->words);
    for (size_t i = 0; i < command->line.count; i++) {
        const struct setting setting = command->line.items[i];
        struct sink word = {0};
        sink_put(&word, setting.option);
        if (setting.value != NULL && starts_with(setting.option, "--")) {
            sink_format(&word, "=%s", setting.value);
        } else if (setting.value != NULL) {
            sink_put(&word, setting.value);
        }
        command->words[i] = memory_copy_text(sink_text(&word));
        sink_free(&word);
    }
    if (!options_parse(&command->options, &build_command.syntax, command->words, error)) {
        return false;
    }
    command->options.outputs.items[0] = path;
    command->options.outputs.count = 1;
    return true;
}

static void free_command(struct header_command *command) {
    options_free(&command->options);
    for (size_t i = 0; command->words != NULL && i < command->line.count; i++) {
        free(command->words[i]);
    }
    free(command->words);
    command_line_free(&command->line);
}

static void print_command(const struct command_line *line) {
    struct sink text = {0};
    recipe_print_line(&text, line, quote_for_terminal);
    terminal_say("%s\n", sink_text(&text));
    sink_free(&text);
}

static enum status run_build(struct header_command *command, const struct invocation *check,
                             struct error *error) {
    struct options *const options = &command->options;
    options->are_stored = true;
    options->given[OPTION_CHECK] = "";
    options->given[OPTION_QUIET] = check->options->given[OPTION_QUIET];
    struct game game = {0};
    const struct invocation build = {options, &game, check->out, check->progress};
    const bool ok = (load_source(options) == NULL || admit_source(load_source(options), error)) &&
                    load_game(&game, options, error);
    const enum status status = ok ? build_command.run(&build, error) : STATUS_ERROR;
    game_free(&game);
    return status;
}

/* A header whose bytes show an edit is reported as stale, even if its command cannot be read. */
static enum status check_header(const struct header_file *file, struct file_comparison *comparison,
                                const char *path, const struct invocation *check,
                                struct error *error) {
    struct header_command command = {0};
    const bool has_command = read_command(&command, &file->command, path, error);
    enum status status = STATUS_ERROR;
    if (comparison->state != FILE_RIGHT) {
        status = file_report(comparison, path, false);
    } else if (has_command) {
        status = run_build(&command, check, error);
    }
    if (status == STATUS_DIFFERENT && has_command) {
        print_command(&command.line);
    }
    if (status == STATUS_ERROR) {
        error_prepend(error, "cannot check %s: ", path);
    }
    free_command(&command);
    return status;
}

static enum status check_file(const char *path, const struct invocation *check,
                              struct error *error) {
    struct stat facts;
    const bool exists = stat(path, &facts) == 0;
    if (path_is_standard(path) || (exists && !S_ISREG(facts.st_mode))) {
        error_set(error, "cannot check %s: it is not a file; name a header", path);
        return STATUS_ERROR;
    }
    if (!exists && (errno == ENOENT || errno == ENOTDIR)) {
        terminal_report("%s is missing", path);
        return STATUS_DIFFERENT;
    }
    struct header_file file;
    struct file_comparison comparison = {0};
    const bool ok =
        header_file_read(&file, path, error) &&
        (file.format != 0 ||
         FAIL(error, "%s is not a header that balltab wrote; for a table, use verify", path)) &&
        compare_header_with_itself(&comparison, &file, path, error);
    const enum status status =
        ok ? check_header(&file, &comparison, path, check, error) : STATUS_ERROR;
    sink_free(&comparison.cause);
    command_line_free(&file.command);
    return status;
}

/* One file's error does not keep the others from being checked. */
static enum status run(const struct invocation *invocation, struct error *error) {
    const struct options *const options = invocation->options;
    if (options->argument_count == 0) {
        error_set(error, "FILE is missing; name one or more headers");
        return STATUS_ERROR;
    }
    enum status worst = STATUS_OK;
    for (size_t i = 0; i < options->argument_count; i++) {
        const enum status status = check_file(options->arguments[i], invocation, error);
        if (status == STATUS_ERROR) {
            terminal_error(error->message);
        }
        worst = status > worst ? status : worst;
    }
    error->message[0] = '\0';
    return worst;
}

const struct command check_command = {
    .syntax = {"check",
               OPTION_BIT(OPTION_HELP) | OPTION_BIT(OPTION_VERSION) | OPTION_BIT(OPTION_QUIET),
               SIZE_MAX, "FILE..."},
    .purpose = "Check headers against their own commands; exit 1 if one differs.",
    .help = "  FILE              a header; a file that it names must lie beside it\n"
            "  -q, --quiet       do not name the files that are in order\n",
    .examples = "  balltab check balls.h\n",
    .run = run,
};
