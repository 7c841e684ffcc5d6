/* Ties text.h.in, the fixed text of a header, to a game: there is one row for each slot of the
 * template, and one for each condition. */
#include "write/header/text.h"

#include <inttypes.h>

#include "header_lines.h"
#include "words/words.h"
#include "write/header/arrays.h"
#include "write/header/layout.h"
#include "write/header/template.h"
#include "write/recipe.h"

enum { COMMENT_WIDTH = 100 };

static void print_rules(struct sink *sink, const struct contents *contents) {
    rules_describe(sink, contents->request->game, " * ", COMMENT_WIDTH);
}

static void print_recipe(struct sink *sink, const struct contents *contents) {
    recipe_print(sink, contents->request);
}

static void print_id(struct sink *sink, const struct contents *contents) {
    sink_format(sink, "0x%016" PRIx64 "u", contents->id);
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
    sink_free(&start);
    sink_free(&period);
}

static void print_fold(struct sink *sink, const struct contents *contents) {
    print_cycle(sink, contents, pattern_layout_cycle(contents->solution));
}

static void print_grundy_fold(struct sink *sink, const struct contents *contents) {
    print_cycle(sink, contents, pattern_layout_grundy_cycle(contents->solution));
}

void text_print(struct sink *sink, const struct contents *contents) {
    const struct request *const request = contents->request;
    const struct game *const game = request->game;
    const struct header_solution *const solution = contents->solution;
    const size_t terms = solution->pattern.term_count;
    const uint64_t first_term = terms > 0 ? solution->pattern.terms[0] : request->balls;
    const uint32_t steps = pattern_layout_steps(contents);
    const bool has_condition = takes_condition(&game->takes) != NULL;
    const bool condition_loops = limits_use(contents, EXPR_GCD) ||
                                 limits_use(contents, EXPR_IS_PRIME) ||
                                 limits_use(contents, EXPR_IS_SQUARE);
    const bool can_pack = request->layout == &flat_layout || request->layout == &grid_layout;
    const bool has_small_grid =
        request->type_bits < 32 && contents->lookups[LOOKUP_GRID].count <= UINT16_MAX;

    const struct template_slot slots[] = {
        {"comments", .print = comments_print},
        {"rules", .print = print_rules},
        {"balls", .number = request->balls},
        {"max_balls", .number = request->balls, .is_constant = true},
        {"layout", .text = request->layout->name},
        {"recipe", .print = print_recipe},
        {"id", .print = print_id},
        {"bytes", .number = contents->bytes},
        {"bytes_plural", .text = plural(contents->bytes)},
        {"advice", .text = can_pack ? "--layout packed or fewer --balls" : "fewer --balls"},
        {"steps", .number = steps},
        {"steps_plural", .text = plural(steps)},
        {"loads", .print = readers_print_loads},
        {"declarations", .print = arrays_declare},
        {"arrays", .print = arrays_define},
        {"readers", .print = readers_print},
        {"wide", .text = limits_wide_type(contents)},
        {"opening", .print = limits_print_opening},
        {"rule", .print = limits_print_rule},
        {"first_take", .number = contents->first_take, .is_constant = true},
        {"first_legal", .number = contents->first_take},
        {"first_movable", .number = contents->first_movable, .is_constant = true},
        {"condition", .print = limits_print_condition},
        {"last_take", .number = contents_last_take(request), .is_constant = true},
        {"allowed", .print = allowed_print},
        {"fold", .print = print_fold},
        {"grundy_fold", .print = print_grundy_fold},
        {"first_term", .number = first_term, .is_constant = true},
        {"term_count", .number = terms},
        {"term_index", .text = terms <= INT16_MAX ? "unsigned" : "uint32_t"},
        {"term_unit", .text = readers_unit(contents->lookups[LOOKUP_TERMS].chain.stages[0].bits)},
        {"first_step", .number = pattern_layout_first_step(solution)},
        {"grid_index", .text = has_small_grid ? "unsigned" : "uint32_t"},
        {0},
    };
    const struct template_condition conditions[] = {
        {"data", contents->bytes > 0},
        {"fits_avr", contents->bytes <= INT16_MAX},
        {"misere", game->misere},
        {"every_pile", request->balls == request_largest_number(request)},
        {"takes_end", contents_last_take(request) < request->balls &&
                          takes_upper_bound(&game->takes) != NO_LAST_TAKE},
        {"listed_limits", contents_has(contents, LOOKUP_LIMIT)},
        {"grid", contents_has(contents, LOOKUP_GRID)},
        {"pattern", request->layout == &pattern_layout},
        {"folds", pattern_layout_cycle(solution).period != 0},
        {"remainders", solution->pattern.method == METHOD_REMAINDER},
        {"one_goal", pattern_layout_has_one_goal(solution)},
        {"reaches_term", first_term < request->balls},
        {"limits", game->has_limits},
        {"nim", game_is_nim(game)},
        {"comments", request->comment_count > 0},
        {"grundy_folds", pattern_layout_grundy_cycle(solution).period != 0},
        {"terms", contents_has(contents, LOOKUP_TERMS)},
        {"ladder", solution->pattern.method == METHOD_LADDER},
        {"grundy", request->with[VALUE_GRUNDY]},
        {"stored_grundy", contents_has(contents, LOOKUP_GRUNDY)},
        {"turns", request->with[VALUE_TURNS]},
        {"wide", limits_use(contents, EXPR_AFFINE)}, /* every expression has such a leaf */
        {"min", limits_use(contents, EXPR_MIN)},
        {"max", limits_use(contents, EXPR_MAX)},
        {"floor", limits_use(contents, EXPR_FLOOR)},
        {"ceil", limits_use(contents, EXPR_CEIL)},
        {"remainder", limits_use(contents, EXPR_REMAINDER)},
        {"any_divisor", has_condition && expr_uses(takes_condition(&game->takes), EXPR_REMAINDER)},
        {"gcd", limits_use(contents, EXPR_GCD)},
        {"is_prime", limits_use(contents, EXPR_IS_PRIME)},
        {"is_square", limits_use(contents, EXPR_IS_SQUARE)},
        {"condition", has_condition},
        {"condition_loops", condition_loops},
        {"play_loops", condition_loops && !game->misere},
        {"stored_first", contents_has(contents, LOOKUP_FIRST)},
        {NULL, false},
    };
    template_render(sink, &(struct template){template_lines, slots, conditions, contents});
}
