#include "cli/inspection.h"

#include <string.h>

#include "cli/terminal.h"
#include "read/shell_words.h"
#include "write/header/format1/writer.h"
#include "write/header/header.h"
#include "write/recipe.h"

typedef bool writer(struct sink *sink, const struct request *request, const struct cells *cells,
                    const struct progress *progress, struct error *error);

struct inspection {
    struct output *output;
    const struct request *request;
    const struct cells *cells;
    const struct invocation *invocation;
};

static enum status report_stale(const char *name, const char *cause) {
    terminal_report("%s is stale%s%s; build it again", name, *cause != '\0' ? ": " : "", cause);
    return STATUS_DIFFERENT;
}

static enum status report_right(const struct inspection *inspection, const char *remark) {
    if (inspection->invocation->options->given[OPTION_QUIET] == NULL) {
        terminal_report("%s is up to date%s", inspection->output->name, remark);
    }
    return STATUS_OK;
}

static enum status compare_bytes(const struct inspection *inspection, writer *write,
                                 const char *cause, const char *remark, struct error *error) {
    struct output *const output = inspection->output;
    if (!output_begin(output, error) ||
        !write(&output->sink, inspection->request, inspection->cells,
               inspection->invocation->progress, error) ||
        !output_finish(output, error)) {
        return STATUS_ERROR;
    }
    return output->unchanged ? report_right(inspection, remark) : report_stale(output->name, cause);
}

/* How many words the option at `i` takes up. A command has just one flag. */
static size_t option_length(const struct shell_words *words, size_t i) {
    const char *const word = words->items[i];
    return strcmp(word, "--misere") == 0 || strchr(word, '=') != NULL || i + 1 == words->count ? 1
                                                                                               : 2;
}

static bool has_option(const struct shell_words *words, char *const *option, size_t length) {
    for (size_t i = 0; i < words->count; i += option_length(words, i)) {
        if (option_length(words, i) == length && strcmp(words->items[i], option[0]) == 0 &&
            strcmp(words->items[i + length - 1], option[length - 1]) == 0) {
            return true;
        }
    }
    return false;
}

/* Prints `lead` and the options of `words` that `others` lacks, if there are any. */
static void print_own_options(struct sink *sink, const char *lead, const struct shell_words *words,
                              const struct shell_words *others, bool name_matters) {
    for (size_t i = 0; i < words->count; i += option_length(words, i)) {
        char *const *const option = &words->items[i];
        const bool is_name = strcmp(*option, "-o") == 0 || strcmp(*option, "--format") == 0;
        if ((name_matters || !is_name) && !has_option(others, option, option_length(words, i))) {
            sink_put(sink, lead);
            lead = "";
            for (size_t j = 0; j < option_length(words, i); j++) {
                sink_format(sink, " %s", error_excerpt(option[j]).text);
            }
        }
    }
}

/* Says in `cause` how the header's command differs from the request's, if it does. */
static bool compare_options(struct sink *cause, struct header_file *file,
                            const struct request *request, struct error *error) {
    struct sink recipe = {0};
    (file->format == 1 ? format1_print_recipe : recipe_print)(&recipe, request);
    const char *const command = sink_text(&recipe);
    struct shell_words old = {0};
    struct shell_words now = {0};
    const bool ok =
        shell_words_split(&old, sink_text(&file->command), error) &&
        shell_words_split(&now, command + min_u64(strlen(command), strlen("balltab build")), error);
    if (ok) {
        print_own_options(cause, "it was built from other options, with", &old, &now,
                          file->format == 1);
        print_own_options(
            cause, cause->length > 0 ? " and without" : "it was built from other options, without",
            &now, &old, file->format == 1);
    }
    shell_words_free(&old);
    shell_words_free(&now);
    return ((sink_free(&recipe) && cause->failure == 0) || FAIL_MEMORY(error)) && ok;
}

enum status inspection_of_seal(const struct header_file *file, const char *name,
                               struct error *error) {
    if (file->format > HEADER_FORMAT) {
        error_set(
            error,
            "%s has header format %u, and this program knows formats up to %d; upgrade balltab",
            name, file->format, HEADER_FORMAT);
        return STATUS_ERROR;
    }
    return file->format < 2 || file->is_sealed
               ? STATUS_OK
               : report_stale(name, "it was edited by hand, or damaged");
}

/* In format 1 the command is part of the bytes, so other options need no comparison of those. */
static enum status inspect_header(const struct inspection *inspection, struct header_file *file,
                                  struct sink *cause, struct error *error) {
    const struct request *const request = inspection->request;
    const char *const name = inspection->output->name;
    const enum status status = inspection_of_seal(file, name, error);
    if (status != STATUS_OK || file->format == 0) {
        return status != STATUS_OK ? status
                                   : report_stale(name, "it is not a header that balltab wrote");
    }
    if (!compare_options(cause, file, request, error)) {
        return STATUS_ERROR;
    }
    if (file->format == 1) {
        return cause->length > 0
                   ? report_stale(name, sink_text(cause))
                   : compare_bytes(inspection, format1_write,
                                   "it was edited by hand, or has other answers",
                                   ", in format 1; it can be regenerated in format 2", error);
    }
    uint64_t meaning = 0;
    if (!header_find_meaning(&meaning, request, inspection->cells, inspection->invocation->progress,
                             error)) {
        return STATUS_ERROR;
    }
    if (meaning == file->meaning) {
        return report_right(inspection, "");
    }
    if (cause->length == 0) {
        sink_put(cause, "it has other answers than its command gives now");
        sink_put(cause, request->rule_file != NULL ? ", perhaps because the rule file has changed"
                        : request->takes_file != NULL
                            ? ", perhaps because the takes file has changed"
                            : "");
    }
    return report_stale(name, sink_text(cause));
}

enum status inspection_run(struct output *output, const struct request *request,
                           const struct cells *cells, const struct invocation *invocation,
                           struct error *error) {
    const struct inspection inspection = {output, request, cells, invocation};
    if (!output->existed) {
        terminal_report("%s is missing; build it again without --check", output->name);
        return STATUS_DIFFERENT;
    }
    if ((request_traits(request) & HAS_HEADER_OPTIONS) == 0) {
        return compare_bytes(&inspection, request->format->write, "", "", error);
    }
    struct header_file file;
    struct sink cause = {0};
    const enum status status = header_file_read(&file, output->name, error)
                                   ? inspect_header(&inspection, &file, &cause, error)
                                   : STATUS_ERROR;
    sink_free(&file.command);
    sink_free(&cause);
    return status;
}
