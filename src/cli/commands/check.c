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

/* To open a pipe would wait for ever, and nobody asked for this file by name. */
static bool admit_source(const char *path, struct error *error) {
    if (path == NULL) {
        return FAIL_MEMORY(error);
    }
    struct stat facts;
    return stat(path, &facts) != 0 || S_ISREG(facts.st_mode) ||
           FAIL(error, "%s is not an ordinary file; put a copy of its content there", path);
}

static enum status run_build(struct options *options, const char *path,
                             const struct invocation *check, struct error *error) {
    const enum option kind =
        options->given[OPTION_RULE_FILE] != NULL ? OPTION_RULE_FILE : OPTION_TAKES_FILE;
    const char *const source = options->given[kind];
    if (source != NULL && path_is_standard(source)) {
        error_set(error, "its %s was standard input; give it that again, with build --check",
                  option_name(kind));
        return STATUS_ERROR;
    }
    char *const beside = source != NULL ? path_beside(path, source) : NULL;
    options->given[kind] = beside;
    options->given[OPTION_CHECK] = "";
    options->given[OPTION_FORMAT] = "header";
    options->given[OPTION_QUIET] = check->options->given[OPTION_QUIET];
    options->outputs.items[0] = path;
    options->outputs.count = 1;

    struct game game = {0};
    const struct invocation build = {options, &game, check->out, check->progress};
    const bool ok =
        (source == NULL || admit_source(beside, error)) && load_game(&game, options, error);
    const enum status status = ok ? build_command.run(&build, error) : STATUS_ERROR;
    game_free(&game);
    free(beside);
    return status;
}

static enum status run_command(const char *command, const char *path,
                               const struct invocation *check, struct error *error) {
    struct shell_words words;
    struct options options = {0};
    const bool ok = shell_words_split(&words, command, error) &&
                    options_parse(&options, &build_command.syntax, words.items, error);
    const enum status status = ok ? run_build(&options, path, check, error) : STATUS_ERROR;
    if (status == STATUS_ERROR) {
        error_prepend(error, "cannot check %s: ", path);
    }
    options_free(&options);
    shell_words_free(&words);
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
    enum status status = STATUS_ERROR;
    if (ok) {
        status = comparison.state == FILE_RIGHT
                     ? run_command(sink_text(&file.command), path, check, error)
                     : file_report(&comparison, path, false);
    }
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
