/* Ties header_template.h.in to a game: one function for each slot, one row for each condition. */
#include "write/header.h"

#include <inttypes.h>

#include "game/words.h"
#include "header_lines.h"
#include "write/header_arrays.h"
#include "write/header_data.h"
#include "write/header_expr.h"
#include "write/header_readers.h"
#include "write/prefix.h"
#include "write/recipe.h"
#include "write/template.h"

enum { MAX_DEFAULT_FLAT_BALLS = 2000, COMMENT_WIDTH = 100 };

enum layout header_default_layout(uint32_t balls) {
    return balls <= MAX_DEFAULT_FLAT_BALLS ? LAYOUT_FLAT : LAYOUT_PACKED;
}

bool header_admit(const struct request *request, struct error *error) {
    return (request->prefix == NULL || prefix_admit(request->prefix, error)) &&
           header_data_admit(request, error);
}

static const struct request *request_of(const void *subject) {
    const struct header_data *const data = subject;
    return data->request;
}

static void print_rules(struct sink *sink, const void *subject) {
    words_describe(sink, request_of(subject)->game, " * ", COMMENT_WIDTH);
}

static void print_balls(struct sink *sink, const void *subject) {
    sink_number(sink, request_of(subject)->balls);
}

static void print_layout(struct sink *sink, const void *subject) {
    sink_put(sink, layout_names[request_of(subject)->layout]);
}

static void print_recipe(struct sink *sink, const void *subject) {
    recipe_print(sink, request_of(subject));
}

static void print_id(struct sink *sink, const void *subject) {
    const struct header_data *const data = subject;
    sink_format(sink, "0x%016" PRIx64 "u", data->id);
}

static void print_bytes(struct sink *sink, const void *subject) {
    const struct header_data *const data = subject;
    sink_format(sink, "%" PRIu64, data->bytes);
}

/* A flat table's size is given by its piles, so that this line stays as the table grows. */
static void print_bytes_formula(struct sink *sink, const void *subject) {
    const struct header_data *const data = subject;
    const struct packing *const smallest = &data->lookups[LOOKUP_SMALLEST];
    if (data->request->layout != LAYOUT_FLAT) {
        print_bytes(sink, subject);
        return;
    }
    sink_format(sink, "%u * (%s_MAX_BALLS + 1)", smallest->stages[0].bits / 8, data->macro_prefix);
    if (data->bytes > packing_bytes(smallest)) {
        sink_format(sink, " + %" PRIu64, data->bytes - packing_bytes(smallest));
    }
}

static void print_wide(struct sink *sink, const void *subject) {
    const struct request *const request = request_of(subject);
    const struct game *const game = request->game;
    const bool is_wide = expr_examine(&game->opening, request->balls).magnitude > INT32_MAX ||
                         (!game->takes.has_limits &&
                          expr_examine(&game->rule, request->balls).magnitude > INT32_MAX);
    sink_put(sink, is_wide ? "int64_t" : "int32_t");
}

static void print_opening(struct sink *sink, const void *subject) {
    const struct header_data *const data = subject;
    header_print_expr(sink, &data->request->game->opening, data->prefix);
}

static void print_rule(struct sink *sink, const void *subject) {
    const struct header_data *const data = subject;
    header_print_expr(sink, &data->request->game->rule, data->prefix);
}

static void print_first_take(struct sink *sink, const void *subject) {
    sink_number(sink, takes_smallest(&request_of(subject)->game->takes));
}

static void print_last_take(struct sink *sink, const void *subject) {
    sink_number(sink, header_last_take(request_of(subject)));
}

static void print_run_test(struct sink *sink, struct take_range run, bool is_alone) {
    if (run.first == run.last) {
        sink_format(sink, "take == %u", run.first);
    } else if (run.last == MAX_BALLS) {
        sink_format(sink, "take >= %u", run.first);
    } else {
        sink_format(sink, is_alone ? "take >= %u && take <= %u" : "(take >= %u && take <= %u)",
                    run.first, run.last);
    }
}

static void print_allowed(struct sink *sink, const void *subject) {
    const struct header_data *const data = subject;
    const struct takes *const takes = &data->request->game->takes;
    if (data->lookups[LOOKUP_ALLOWED].stage_count > 0) {
        sink_format(sink, "take <= %u && %s_allowed_(take) != 0", header_last_take(data->request),
                    data->prefix);
        return;
    }
    size_t index = 0;
    const struct take_range first = takes_next_run(takes, &index);
    const bool is_alone = index == takes->count;
    sink_put(sink, is_alone ? "" : "(");
    print_run_test(sink, first, is_alone);
    while (index < takes->count) {
        sink_put(sink, " ||\n                    ");
        print_run_test(sink, takes_next_run(takes, &index), false);
    }
    sink_put(sink, is_alone ? "" : ")");
}

static const struct template_slot slots[] = {
    {"rules", print_rules},
    {"balls", print_balls},
    {"layout", print_layout},
    {"recipe", print_recipe},
    {"id", print_id},
    {"bytes", print_bytes},
    {"bytes_formula", print_bytes_formula},
    {"declarations", header_print_declarations},
    {"arrays", header_print_arrays},
    {"readers", header_print_readers},
    {"wide", print_wide},
    {"opening", print_opening},
    {"rule", print_rule},
    {"first_take", print_first_take},
    {"last_take", print_last_take},
    {"allowed", print_allowed},
    {NULL, NULL},
};

static bool uses(const struct game *game, enum expr_op op) {
    return header_expr_uses(&game->rule, op) || header_expr_uses(&game->opening, op);
}

static void render(struct sink *sink, const struct header_data *data) {
    const struct game *const game = data->request->game;
    const bool is_grid = data->request->layout == LAYOUT_GRID;
    const bool is_listed = game->takes.has_limits;
    const struct template_condition conditions[] = {
        {"min", uses(game, EXPR_MIN)},
        {"max", uses(game, EXPR_MAX)},
        {"floor", uses(game, EXPR_FLOOR)},
        {"ceil", uses(game, EXPR_CEIL)},
        {"remainder", uses(game, EXPR_REMAINDER)},
        {"listed_limits", is_listed},
        {"rule_is_expression", !is_listed},
        {"rule_ignores_take", !is_listed && !header_expr_reads_take(&game->rule)},
        {"wins_by_grid", is_grid},
        {"wins_by_misere", !is_grid && game->misere},
        {"wins_by_take", !is_grid && !game->misere},
        {NULL, false},
    };
    const struct template template = {header_lines,       slots, conditions, data->prefix,
                                      data->macro_prefix, data};
    template_render(sink, &template);
}

bool header_write(struct sink *sink, const struct request *request, const struct cells *cells,
                  const struct progress *progress, struct error *error) {
    struct header_data data;
    const bool ok = header_data_make(&data, request, cells->table, progress, error);
    if (ok) {
        render(sink, &data);
    }
    header_data_free(&data);
    return ok;
}
