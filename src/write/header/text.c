/* Ties text.h.in, the fixed text of a header, to a game: there is one function for each slot of the
 * template, and one row for each condition. */
#include "write/header/text.h"

#include <inttypes.h>

#include "header_lines.h"
#include "words/rules.h"
#include "write/header/allowed.h"
#include "write/header/arrays.h"
#include "write/header/comments.h"
#include "write/header/layout.h"
#include "write/header/limits.h"
#include "write/header/pattern.h"
#include "write/header/readers.h"
#include "write/header/template.h"
#include "write/recipe.h"

enum { COMMENT_WIDTH = 100 };

static void print_rules(struct sink *sink, const struct contents *contents) {
    rules_describe(sink, contents->request->game, " * ", COMMENT_WIDTH);
}

static void print_balls(struct sink *sink, const struct contents *contents) {
    sink_number(sink, contents->request->balls);
}

static void print_max_balls(struct sink *sink, const struct contents *contents) {
    template_print_constant(sink, contents, contents->request->balls);
}

static void print_layout(struct sink *sink, const struct contents *contents) {
    sink_put(sink, contents->request->layout->name);
}

static void print_recipe(struct sink *sink, const struct contents *contents) {
    recipe_print(sink, contents->request);
}

static void print_id(struct sink *sink, const struct contents *contents) {
    sink_format(sink, "0x%016" PRIx64 "u", contents->id);
}

static void print_bytes(struct sink *sink, const struct contents *contents) {
    sink_format(sink, "%" PRIu64, contents->bytes);
}

static void print_size(struct sink *sink, const struct contents *contents) {
    sink_format(sink, "%" PRIu64 " byte%s", contents->bytes, plural(contents->bytes));
}

static void print_advice(struct sink *sink, const struct contents *contents) {
    const struct layout *const layout = contents->request->layout;
    sink_put(sink, layout == &flat_layout || layout == &grid_layout ? "--layout packed or " : "");
    sink_put(sink, "fewer --balls");
}

static void print_steps(struct sink *sink, const struct contents *contents) {
    const uint32_t steps = pattern_layout_steps(contents);
    sink_format(sink, "%u step%s", steps, plural(steps));
}

static void print_declarations(struct sink *sink, const struct contents *contents) {
    arrays_declare(sink, contents, " const");
}

static void print_arrays(struct sink *sink, const struct contents *contents) {
    arrays_define(sink, contents, "PLACE_");
}

/* 0 if the header has no pile that large; no take of 0 is legal. */
static void print_first_take(struct sink *sink, const struct contents *contents) {
    const uint32_t take = takes_smallest(&contents->request->game->takes);
    template_print_constant(sink, contents, take <= contents->request->balls ? take : 0);
}

static void print_last_take(struct sink *sink, const struct contents *contents) {
    template_print_constant(sink, contents, contents_last_take(contents->request));
}

static void print_cycle(struct sink *sink, const struct contents *contents, struct cycle cycle) {
    struct sink start = {0};
    struct sink period = {0};
    template_print_constant(&start, contents, cycle.preperiod);
    template_print_constant(&period, contents, cycle.period);
    const char *const from = sink_text(&start);
    if (cycle.preperiod == 0) {
        template_print(sink, contents, "NARROW(balls %% %s)", sink_text(&period));
    } else {
        template_print(sink, contents, "NARROW(balls < %s ? balls : %s + (balls - %s) %% %s)", from,
                       from, from, sink_text(&period));
    }
    sink_free_into(&start, sink);
    sink_free_into(&period, sink);
}

static void print_fold(struct sink *sink, const struct contents *contents) {
    print_cycle(sink, contents, pattern_layout_cycle(contents->answers));
}

static void print_grundy_fold(struct sink *sink, const struct contents *contents) {
    print_cycle(sink, contents, pattern_layout_grundy_cycle(contents->answers));
}

static void print_term_count(struct sink *sink, const struct contents *contents) {
    sink_format(sink, "%zu", contents->answers->pattern.term_count);
}

static void print_term_index(struct sink *sink, const struct contents *contents) {
    sink_put(sink, contents->answers->pattern.term_count <= INT16_MAX ? "unsigned" : "uint32_t");
}

static void print_term_unit(struct sink *sink, const struct contents *contents) {
    sink_put(sink, readers_unit(&contents->lookups[LOOKUP_TERMS].chain.stages[0]));
}

static void print_first_step(struct sink *sink, const struct contents *contents) {
    sink_number(sink, pattern_layout_first_step(contents->answers));
}

static void print_grid_index(struct sink *sink, const struct contents *contents) {
    sink_put(sink,
             contents->request->type_bits < 32 && contents->lookups[LOOKUP_GRID].count <= UINT16_MAX
                 ? "unsigned"
                 : "uint32_t");
}

static const struct template_slot slots[] = {
    {"comments", comments_print},
    {"rules", print_rules},
    {"balls", print_balls},
    {"max_balls", print_max_balls},
    {"layout", print_layout},
    {"recipe", print_recipe},
    {"id", print_id},
    {"bytes", print_bytes},
    {"size", print_size},
    {"advice", print_advice},
    {"steps", print_steps},
    {"loads", readers_print_loads},
    {"declarations", print_declarations},
    {"arrays", print_arrays},
    {"readers", readers_print},
    {"wide", limits_print_wide},
    {"opening", limits_print_opening},
    {"rule", limits_print_rule},
    {"first_take", print_first_take},
    {"last_take", print_last_take},
    {"allowed", allowed_print},
    {"fold", print_fold},
    {"grundy_fold", print_grundy_fold},
    {"term_count", print_term_count},
    {"term_index", print_term_index},
    {"term_unit", print_term_unit},
    {"first_step", print_first_step},
    {"grid_index", print_grid_index},
    {NULL, NULL},
};

void text_print(struct sink *sink, const struct contents *contents) {
    const struct request *const request = contents->request;
    const struct game *const game = request->game;
    const struct answers *const answers = contents->answers;
    const struct template_condition conditions[] = {
        {"data", contents->bytes > 0},
        {"fits_avr", contents->bytes <= INT16_MAX},
        {"misere", game->misere},
        {"every_pile", request->balls == request_largest_number(request)},
        {"takes_end", contents_last_take(request) < request->balls &&
                          takes_largest(&game->takes) != NO_LAST_TAKE},
        {"listed_limits", contents_has(contents, LOOKUP_LIMIT)},
        {"grid", contents_has(contents, LOOKUP_GRID)},
        {"pattern", request->layout == &pattern_layout},
        {"folds", pattern_layout_cycle(answers).period != 0},
        {"remainders", pattern_layout_is_remainder(answers)},
        {"empties", pattern_layout_empties_pile(answers)},
        {"limits", game_has_limits(game)},
        {"nim", game_is_nim(game)},
        {"comments", request->comment_count > 0},
        {"grundy_folds", pattern_layout_grundy_cycle(answers).period != 0},
        {"terms", contents_has(contents, LOOKUP_TERMS)},
        {"ladder", answers->pattern.kind == PATTERN_LADDER},
        {"grundy", request->with[VALUE_GRUNDY]},
        {"stored_grundy", contents_has(contents, LOOKUP_GRUNDY)},
        {"turns", request->with[VALUE_TURNS]},
        {"wide", limits_need_wide(contents)},
        {"min", limits_use(contents, EXPR_MIN)},
        {"max", limits_use(contents, EXPR_MAX)},
        {"floor", limits_use(contents, EXPR_FLOOR)},
        {"ceil", limits_use(contents, EXPR_CEIL)},
        {"remainder", limits_use(contents, EXPR_REMAINDER)},
        {NULL, false},
    };
    template_render(sink, &(struct template){template_lines, slots, conditions, contents});
}
