#include "write/recipe.h"

#include <string.h>

#include "game/take_list.h"
#include "io/path.h"
#include "write/header/layout.h"
#include "write/prefix.h"

/* Licence tools take any line with "SPDX-...:" or "Copyright " for a notice, and this one would be
 * a garbled one. This tells whether `at` is the colon or the space that completes such a mark. */
static bool ends_licence_mark(const char *word, const char *at) {
    const char *start = at;
    while ((*at == ':' || *at == ' ') && start > word &&
           (is_letter(start[-1]) || start[-1] == '-')) {
        start--;
    }
    return start < at && (*at == ':' ? strncmp(start, "SPDX-", strlen("SPDX-")) == 0
                                     : strncmp(start, "Copyright ", strlen("Copyright ")) == 0);
}

/* Two question marks could start a trigraph, and a slash beside a star could open or close a
 * comment. */
static bool needs_escape(const char *word, const char *at, bool is_comment) {
    return (unsigned char)*at < ' ' || (unsigned char)*at > '~' || *at == '\'' ||
           strncmp(at, "??", 2) == 0 || strncmp(at, "/*", 2) == 0 || strncmp(at, "*/", 2) == 0 ||
           (is_comment && ends_licence_mark(word, at));
}

/* Prints `word` so that a shell reads it back unchanged. */
static void print_word(struct sink *sink, const char *word, bool is_comment) {
    bool plain = *word != '\0';
    bool escaped = false;
    for (const char *at = word; *at != '\0'; at++) {
        plain = plain && (is_letter(*at) || is_digit(*at) || strchr("_-+.,/", *at) != NULL);
        escaped = escaped || needs_escape(word, at, is_comment);
    }
    if (!escaped) {
        sink_format(sink, plain ? "%s" : "'%s'", word);
        return;
    }
    sink_put(sink, "$'");
    for (const char *at = word; *at != '\0'; at++) {
        if (needs_escape(word, at, is_comment) || *at == '\\') {
            sink_format(sink, "\\%03o", (unsigned)(unsigned char)*at);
        } else {
            sink_char(sink, *at);
        }
    }
    sink_char(sink, '\'');
}

void recipe_print_option(struct sink *sink, const char *option, const char *value) {
    sink_format(sink, strncmp(value, "--", 2) == 0 ? " %s=" : " %s ", option);
    print_word(sink, value, strcmp(option, "--comment") == 0);
}

/* A name that starts with a dash could pass for an option, or for a standard stream. */
static void print_file(struct sink *sink, const char *option, const char *path) {
    const bool needs_folder = *path_base(path) == '-' && !path_is_standard(path);
    sink_format(sink, " %s %s", option, needs_folder ? "./" : "");
    print_word(sink, path_base(path), false);
}

static void print_game(struct sink *sink, const struct request *request) {
    const struct game *const game = request->game;
    if (request->rule_file != NULL) {
        print_file(sink, "--rule-file", request->rule_file);
    } else {
        if (request->takes_file != NULL) {
            print_file(sink, "--takes-file", request->takes_file);
        } else if (!takes_include_all(&game->takes, NO_LAST_TAKE)) {
            sink_put(sink, " --takes ");
            take_list_print(sink, &game->takes);
        }
        recipe_print_option(sink, "--rule", game->rule.expr.spelling.text);
    }
    recipe_print_option(sink, "--opening", game->opening.spelling.text);
    sink_put(sink, game->misere ? " --misere" : "");
}

static void print_header_options(struct sink *sink, const struct request *request) {
    sink_put(sink, " --prefix ");
    prefix_print(sink, request);
    recipe_print_option(sink, "--layout", request->layout->name);
    if (request->type_bits < 32) {
        sink_format(sink, " --type uint%u_t", request->type_bits);
    }
    for (enum value value = 0; value < VALUE_COUNT; value++) {
        if (request->with[value]) {
            recipe_print_option(sink, "--with", value_names[value]);
        }
    }
    for (size_t i = 0; i < request->comment_count; i++) {
        recipe_print_option(sink, "--comment", request->comments[i]);
    }
}

void recipe_print(struct sink *sink, const struct request *request) {
    sink_put(sink, "balltab build");
    print_game(sink, request);
    sink_format(sink, " --balls %u", request->balls);
    if ((request_traits(request) & HAS_VALUE) != 0) {
        recipe_print_option(sink, "--value", value_names[request->value]);
        sink_put(sink, request->shape == SHAPE_PILES ? " --shape piles" : "");
    }
    if ((request_traits(request) & HAS_COLUMNS) != 0) {
        if (request->columns != (request->shape == SHAPE_PILES ? 0 : request->balls)) {
            sink_format(sink, " --columns %u", request->columns);
        }
    }
    if ((request_traits(request) & HAS_HEADER_OPTIONS) != 0) {
        print_header_options(sink, request);
    }
    if (format_of_path(request->name) == NULL) {
        recipe_print_option(sink, "--format", request->format->name);
    }
    if (!path_is_standard(request->name)) {
        print_file(sink, "-o", request->name);
    }
}
