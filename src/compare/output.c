#include "compare/output.h"

#include "write/header/header.h"
#include "write/quote.h"
#include "write/recipe.h"

enum { MOST_SHOWN_BYTES = 200 }; /* of an option's value in a message */

/* A file, and all that says what it should hold. */
struct checked_file {
    struct output *output;
    const struct request *request;
    const struct cells *cells;
    const struct progress *progress;
};

static void mark_stale(struct file_comparison *comparison, const char *cause) {
    comparison->state = FILE_STALE;
    sink_put(&comparison->cause, cause);
}

static bool compare_bytes(struct file_comparison *comparison, const struct checked_file *checked,
                          struct error *error) {
    struct output *const output = checked->output;
    const bool ok = output_begin(output, error) &&
                    checked->request->format->write(&output->sink, checked->request, checked->cells,
                                                    checked->progress, error) &&
                    output_finish(output, error);
    if (ok && !output->unchanged) {
        comparison->state = FILE_STALE;
    }
    return ok;
}

/* Prints `lead` and the options of `line` that `other` lacks, if there are any. */
static void print_own_options(struct sink *sink, const char *lead, const struct command_line *line,
                              const struct command_line *other) {
    for (size_t i = 0; i < line->count; i++) {
        const struct setting setting = line->items[i];
        if (!setting_names_output(setting) && !command_line_has(other, setting)) {
            sink_format(sink, "%s %s", lead, error_excerpt(setting.option).text);
            lead = "";
            if (setting.value != NULL) {
                const bool is_long = strlen(setting.value) > MOST_SHOWN_BYTES;
                sink_char(sink, ' ');
                quote_for_terminal(sink,
                                   is_long ? error_excerpt(setting.value).text : setting.value);
            }
        }
    }
}

/* Says in `cause` how the header's command differs from the request's, if it does. */
static void compare_options(struct sink *cause, const struct header_file *file,
                            const struct request *request) {
    struct command_line now = recipe_make(request);
    print_own_options(cause, "it was built from other options, with", &file->command, &now);
    print_own_options(
        cause, cause->length > 0 ? " and without" : "it was built from other options, without",
        &now, &file->command);
    command_line_free(&now);
}

bool compare_header_with_itself(struct file_comparison *comparison, const struct header_file *file,
                                const char *name, struct error *error) {
    if (file->format > HEADER_FORMAT) {
        return FAIL(
            error,
            "%s has header format %u, and this program knows formats up to %d; upgrade balltab",
            name, file->format, HEADER_FORMAT);
    }
    if (file->format == 0) {
        mark_stale(comparison, "it is not a header that balltab wrote");
    } else if (file->format < HEADER_FORMAT) {
        mark_stale(comparison, "it has format 1, which can no longer be checked");
    } else if (!file->is_sealed) {
        mark_stale(comparison, "it was edited by hand, or damaged");
    }
    return true;
}

static bool compare_meaning(struct file_comparison *comparison, const struct checked_file *checked,
                            const struct header_file *file, struct error *error) {
    const struct request *const request = checked->request;
    uint64_t meaning = 0;
    if (!header_find_meaning(&meaning, request, checked->cells, checked->progress, error)) {
        return false;
    }
    if (meaning == file->meaning) {
        return true;
    }
    comparison->state = FILE_STALE;
    compare_options(&comparison->cause, file, request);
    if (comparison->cause.length == 0) {
        sink_put(&comparison->cause, "it has other answers than its command gives now");
        if (request->rule_file != NULL || request->takes_file != NULL) {
            sink_format(&comparison->cause, ", perhaps because the %s file has changed",
                        request->rule_file != NULL ? "rule" : "takes");
        }
    }
    return true;
}

bool compare_output(struct file_comparison *comparison, struct output *output,
                    const struct request *request, const struct cells *cells,
                    const struct progress *progress, struct error *error) {
    const struct checked_file checked = {output, request, cells, progress};
    if (!output->existed) {
        comparison->state = FILE_MISSING;
        return true;
    }
    if ((request_traits(request) & HAS_HEADER_OPTIONS) == 0) {
        return compare_bytes(comparison, &checked, error);
    }
    struct header_file file;
    bool ok = header_file_read(&file, output->name, error) &&
              compare_header_with_itself(comparison, &file, output->name, error);
    if (ok && comparison->state == FILE_RIGHT) {
        ok = compare_meaning(comparison, &checked, &file, error);
    }
    command_line_free(&file.command);
    return ok;
}
