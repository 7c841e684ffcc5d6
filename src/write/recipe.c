#include "write/recipe.h"

#include "io/path.h"
#include "write/header/layout.h"
#include "write/prefix.h"
#include "write/quote.h"

/* Frees the value. */
static void add_gathered(struct command_line *line, const char *option, struct sink *value) {
    command_line_add(line, option, sink_text(value));
    sink_free(value);
}

static void add_number(struct command_line *line, const char *option, uint32_t number) {
    struct sink value = {0};
    sink_number(&value, number);
    add_gathered(line, option, &value);
}

/* A name that starts with a dash could pass for an option, or for a standard stream. */
void recipe_add_file(struct command_line *line, const char *option, const char *path) {
    struct sink value = {0};
    if (*path == '-') {
        sink_put(&value, "./");
    }
    sink_put(&value, path);
    add_gathered(line, option, &value);
}

static void add_source(struct command_line *line, const char *option, const char *path) {
    if (path_is_standard(path)) {
        command_line_add(line, option, path);
    } else {
        recipe_add_file(line, option, path_base(path));
    }
}

void recipe_add_game(struct command_line *line, const struct request *request) {
    const struct game *const game = request->game;
    if (request->rule_file != NULL) {
        add_source(line, "--rule-file", request->rule_file);
    } else {
        if (request->takes_file != NULL) {
            add_source(line, "--takes-file", request->takes_file);
        } else if (!takes_list_all(&game->takes, NO_LAST_TAKE)) {
            struct sink list = {0};
            take_list_print(&list, &game->takes.list);
            add_gathered(line, "--takes", &list);
        }
        command_line_add(line, "--rule", game->rule.expr.spelling.text);
    }
    command_line_add(line, "--opening", game->opening.spelling.text);
    if (takes_condition(&game->takes) != NULL) {
        command_line_add(line, "--only-if", takes_condition(&game->takes)->spelling.text);
    }
    if (game->misere) {
        command_line_add(line, "--misere", NULL);
    }
}

static void add_header_options(struct command_line *line, const struct request *request) {
    char *const prefix = prefix_make(request);
    command_line_add(line, "--prefix", prefix);
    free(prefix);
    command_line_add(line, "--layout", request->layout->name);
    if (request->type_bits < 32) {
        command_line_add(line, "--type", request->type_bits == 8 ? "uint8_t" : "uint16_t");
    }
    for (enum value value = 0; value < VALUE_COUNT; value++) {
        if (request->with[value]) {
            command_line_add(line, "--with", value_names[value]);
        }
    }
    for (size_t i = 0; i < request->comment_count; i++) {
        command_line_add(line, "--comment", request->comments[i]);
    }
}

struct command_line recipe_make(const struct request *request) {
    const uint32_t traits = request_traits(request);
    const bool is_by_pile = request->shape == SHAPE_PILES;
    struct command_line line = {0};
    recipe_add_game(&line, request);
    add_number(&line, "--balls", request->balls);
    if ((traits & HAS_VALUE) != 0) {
        command_line_add(&line, "--value", value_names[request->value]);
    }
    if ((traits & HAS_VALUE) != 0 && (is_by_pile || request_is_by_pile_by_default(request))) {
        command_line_add(&line, "--shape", shape_names[is_by_pile ? SHAPE_PILES : SHAPE_GRID]);
    }
    if ((traits & HAS_COLUMNS) != 0 && request->columns != (is_by_pile ? 0 : request->balls)) {
        add_number(&line, "--columns", request->columns);
    }
    if ((traits & HAS_HEADER_OPTIONS) != 0) {
        add_header_options(&line, request);
    }
    if (format_of_path(request->name) == NULL) {
        command_line_add(&line, "--format", request->format->name);
    }
    if (!path_is_standard(request->name)) {
        recipe_add_file(&line, "-o", path_base(request->name));
    }
    return line;
}

void recipe_print_line(struct sink *sink, const struct command_line *line,
                       void (*quote)(struct sink *sink, const char *word)) {
    sink_put(sink, "balltab build");
    for (size_t i = 0; i < line->count; i++) {
        const char *const value = line->items[i].value;
        sink_char(sink, ' ');
        quote(sink, line->items[i].option);
        if (value != NULL && starts_with(value, "./-")) { /* the folder stays outside any quotes */
            sink_put(sink, " ./");
            quote(sink, value + strlen("./"));
        } else if (value != NULL) {
            sink_char(sink, starts_with(value, "--") ? '=' : ' ');
            quote(sink, value);
        }
    }
}

void recipe_print(struct sink *sink, const struct request *request) {
    struct command_line line = recipe_make(request);
    recipe_print_line(sink, &line, quote_for_file);
    command_line_free(&line);
}
