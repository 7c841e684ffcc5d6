/* `balltab check`: each header against the command in its own comment. That command is parsed here
 * and carried out as `build --check`, with its files replaced by the header and what lies beside
 * it. So whatever a header says, no shell runs and nothing is written. */
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/file_report.h"
#include "cli/load.h"
#include "cli/terminal.h"
#include "io/path.h"
#include "read/shell_words.h"
#include "write/recipe.h"

/* To open a pipe would wait for ever, and nobody asked for this file by name. */
static bool admit_source(const char *path, struct error *error) {
    struct stat facts;
    return stat(path, &facts) != 0 || S_ISREG(facts.st_mode) ||
           FAIL(error, "%s is not an ordinary file; put a copy of its content there", path);
}

/* A header's own command, with its files replaced by the header and what lies beside it. */
struct header_command {
    struct shell_words words;
    struct options options;
    char *source; /* the path of its rule file or takes file, or NULL */
};

static bool read_command(struct header_command *command, const char *text, const char *path,
                         struct error *error) {
    struct options *const options = &command->options;
    if (!shell_words_split(&command->words, text, error) ||
        !options_parse(options, &build_command.syntax, command->words.items, error)) {
        return false;
    }
    const enum option kind =
        options->given[OPTION_RULE_FILE] != NULL ? OPTION_RULE_FILE : OPTION_TAKES_FILE;
    const char *const source = options->given[kind];
    if (source != NULL && path_is_standard(source)) {
        return FAIL(error, "its %s was standard input; give it that again, with build --check",
                    option_name(kind));
    }
    options->given[kind] = command->source = source != NULL ? path_beside(path, source) : NULL;
    options->given[OPTION_FORMAT] = "header";
    options->outputs.items[0] = path;
    options->outputs.count = 1;
    return source == NULL || command->source != NULL || FAIL_MEMORY(error);
}

/* Prints the command on a line of its own, to be run from the current folder. */
static bool print_command(const struct options *options, struct error *error) {
    static const enum option in_order[] = {OPTION_RULE_FILE, OPTION_TAKES_FILE, OPTION_TAKES,
                                           OPTION_RULE,      OPTION_OPENING,    OPTION_BALLS,
                                           OPTION_PREFIX,    OPTION_LAYOUT,     OPTION_TYPE};
    const char *const path = options->outputs.items[0];
    struct sink line = {0};
    for (size_t i = 0; i < COUNT_OF(in_order); i++) {
        if (options->given[in_order[i]] != NULL) {
            recipe_print_option(&line, option_name(in_order[i]), options->given[in_order[i]]);
        }
    }
    sink_put(&line, options->given[OPTION_MISERE] != NULL ? " --misere" : "");
    for (size_t i = 0; i < options->withs.count; i++) {
        recipe_print_option(&line, option_name(OPTION_WITH), options->withs.items[i]);
    }
    for (size_t i = 0; i < options->comments.count; i++) {
        recipe_print_option(&line, option_name(OPTION_COMMENT), options->comments.items[i]);
    }
    /* Under a suffix such as .csv, the command is then refused, and does not write a table. */
    const struct format *const format = format_of_path(path);
    const bool has_header_suffix = format != NULL && (format->traits & HAS_HEADER_OPTIONS) != 0;
    sink_put(&line, has_header_suffix ? "" : " --format header");
    recipe_print_option(&line, *path == '-' ? option_name(OPTION_OUTPUT) : "-o", path);
    if (line.failure == 0) {
        terminal_say("balltab build%s\n", sink_text(&line));
    }
    return sink_free(&line) || FAIL_MEMORY(error);
}

static enum status run_build(struct header_command *command, const struct invocation *check,
                             struct error *error) {
    struct options *const options = &command->options;
    options->given[OPTION_CHECK] = "";
    options->given[OPTION_QUIET] = check->options->given[OPTION_QUIET];
    struct game game = {0};
    const struct invocation build = {options, &game, check->out, check->progress};
    const bool ok = (command->source == NULL || admit_source(command->source, error)) &&
                    load_game(&game, options, error);
    const enum status status = ok ? build_command.run(&build, error) : STATUS_ERROR;
    game_free(&game);
    return status;
}

/* A header that has shown by itself that it is stale stays so, even if its command cannot be read.
 */
static enum status check_header(struct header_file *file, struct file_comparison *comparison,
                                const char *path, const struct invocation *check,
                                struct error *error) {
    struct header_command command = {0};
    const bool has_command = read_command(&command, sink_text(&file->command), path, error);
    enum status status = STATUS_ERROR;
    if (comparison->state != FILE_RIGHT) {
        status = file_report(comparison, path, false);
    } else if (has_command) {
        status = run_build(&command, check, error);
    }
    if (status == STATUS_DIFFERENT && has_command && !print_command(&command.options, error)) {
        status = STATUS_ERROR;
    }
    if (status == STATUS_ERROR) {
        error_prepend(error, "cannot check %s: ", path);
    }
    free(command.source);
    options_free(&command.options);
    shell_words_free(&command.words);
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
    sink_free(&file.command);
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
    .help = "  FILE              a header of any format; a rule file must lie beside it\n"
            "  -q, --quiet       do not name the files that are in order\n",
    .examples = "  balltab check balls.h\n",
    .run = run,
};
