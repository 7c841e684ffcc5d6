#include "compare/output.h"

#include <string.h>

#include "read/shell_words.h"
#include "write/header/format1/writer.h"
#include "write/header/header.h"
#include "write/recipe.h"

typedef bool writer(struct sink *sink, const struct request *request, const struct cells *cells,
                    const struct progress *progress, struct error *error);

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
                          writer *write, const char *cause, struct error *error) {
    struct output *const output = checked->output;
    const bool ok =
        output_begin(output, error) &&
        write(&output->sink, checked->request, checked->cells, checked->progress, error) &&
        output_finish(output, error);
    if (ok && !output->unchanged) {
        mark_stale(comparison, cause);
    }
    return ok;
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

/* Format 1 has no seal, but a command that its release could not have written gives an edit away.
 */
static bool find_foreign_option(bool *is_found, struct header_file *file, struct error *error) {
    struct shell_words words;
    const bool ok = shell_words_split(&words, sink_text(&file->command), error);
    for (size_t i = 0; ok && i < words.count; i += option_length(&words, i)) {
        *is_found |=
            !format1_has_option(words.items[i], words.items[i + option_length(&words, i) - 1]);
    }
    shell_words_free(&words);
    return ok;
}

bool compare_header_with_itself(struct file_comparison *comparison, struct header_file *file,
                                const char *name, struct error *error) {
    if (file->format > HEADER_FORMAT) {
        return FAIL(
            error,
            "%s has header format %u, and this program knows formats up to %d; upgrade balltab",
            name, file->format, HEADER_FORMAT);
    }
    bool is_edited = file->format > 1 && !file->is_sealed;
    if (file->format == 1 && !find_foreign_option(&is_edited, file, error)) {
        return false;
    }
    if (file->format == 0 || is_edited) {
        mark_stale(comparison, is_edited ? "it was edited by hand, or damaged"
                                         : "it is not a header that balltab wrote");
    }
    return true;
}

/* In format 1 the command is part of the bytes, so other options alone make the header stale. */
static bool compare_format_1(struct file_comparison *comparison, const struct checked_file *checked,
                             struct header_file *file, struct error *error) {
    comparison->is_format_1 = true;
    if (!compare_options(&comparison->cause, file, checked->request, error)) {
        return false;
    }
    if (comparison->cause.length > 0) {
        comparison->state = FILE_STALE;
        return true;
    }
    return compare_bytes(comparison, checked, format1_write,
                         "it was edited by hand, or has other answers", error);
}

static bool compare_meaning(struct file_comparison *comparison, const struct checked_file *checked,
                            struct header_file *file, struct error *error) {
    const struct request *const request = checked->request;
    uint64_t meaning = 0;
    if (!header_find_meaning(&meaning, request, checked->cells, checked->progress, error)) {
        return false;
    }
    if (meaning == file->meaning) {
        return true;
    }
    comparison->state = FILE_STALE;
    if (!compare_options(&comparison->cause, file, request, error)) {
        return false;
    }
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
        return compare_bytes(comparison, &checked, request->format->write, "", error);
    }
    struct header_file file;
    bool ok = header_file_read(&file, output->name, error) &&
              compare_header_with_itself(comparison, &file, output->name, error);
    if (ok && comparison->state == FILE_RIGHT) {
        ok = (file.format == 1 ? compare_format_1 : compare_meaning)(comparison, &checked, &file,
                                                                     error);
    }
    sink_free(&file.command);
    return ok;
}
