/* Ties text.h.in, the fixed text of a header, to a game: there is one function for each slot of the
 * template, and one row for each condition. */
#include "write/header/text.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "game/words.h"
#include "header_lines.h"
#include "write/header/arrays.h"
#include "write/header/layout.h"
#include "write/header/limits.h"
#include "write/header/pattern.h"
#include "write/header/readers.h"
#include "write/header/template.h"
#include "write/recipe.h"

enum { COMMENT_WIDTH = 100 };

/* Each line of the user's text is a comment of its own, so no backslash can join two lines. A space
 * parts whatever could close or open a comment, or start a trigraph. */
static void print_comments(struct sink *sink, const struct contents *contents) {
    for (size_t i = 0; i < contents->request->comment_count; i++) {
        sink_put(sink, "/* ");
        for (const char *at = contents->request->comments[i]; *at != '\0';
             at += text_show(at).bytes) {
            if (*at == '\n') {
                sink_put(sink, at[1] != '\0' ? " */\n/* " : "");
            } else if (strncmp(at, "\r\n", 2) != 0) {
                sink_put(sink, text_show(at).text);
            }
            const bool is_risky =
                strncmp(at, "*/", 2) == 0 || strncmp(at, "/*", 2) == 0 ||
                (strncmp(at, "??", 2) == 0 && at[2] != '\0' && strchr("=/'()!<>-", at[2]) != NULL);
            sink_put(sink, is_risky ? " " : "");
        }
        sink_put(sink, " */\n");
    }
}

/* A number that is past the signed twin of the header's type is marked as unsigned. */
static void print_constant(struct sink *sink, const struct contents *contents, uint64_t number) {
    const uint32_t most_signed = contents->request->type_bits == 32 ? INT32_MAX : INT16_MAX;
    sink_format(sink, "%" PRIu64 "%s", number, number > most_signed ? "u" : "");
}

static void print_rules(struct sink *sink, const struct contents *contents) {
    words_describe(sink, contents->request->game, " * ", COMMENT_WIDTH);
}

static void print_balls(struct sink *sink, const struct contents *contents) {
    sink_number(sink, contents->request->balls);
}

static void print_max_balls(struct sink *sink, const struct contents *contents) {
    print_constant(sink, contents, contents->request->balls);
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
    print_constant(sink, contents, take <= contents->request->balls ? take : 0);
}

static void print_last_take(struct sink *sink, const struct contents *contents) {
    print_constant(sink, contents, contents_last_take(contents->request));
}

static void print_comparison(struct sink *sink, const struct contents *contents, const char *text,
                             uint32_t take) {
    sink_put(sink, text);
    print_constant(sink, contents, take);
}

static void print_run(struct sink *sink, const struct contents *contents, struct take_run run,
                      bool is_alone) {
    const bool has_top = run.first < run.last && run.last < contents->request->balls;
    sink_put(sink, has_top && !is_alone ? "(" : "");
    print_comparison(sink, contents, run.first == run.last ? "take == " : "take >= ", run.first);
    if (has_top) {
        print_comparison(sink, contents, " && take <= ", run.last);
    }
    sink_put(sink, has_top && !is_alone ? ")" : "");
}

/* Whether a take that fits the pile is allowed. */
static void print_allowed(struct sink *sink, const struct contents *contents) {
    const struct request *const request = contents->request;
    const struct takes *const takes = &request->game->takes;
    if (contents_has(contents, LOOKUP_ALLOWED)) {
        const uint32_t last = contents_last_take(request);
        const bool goes_on = last < request->balls && takes_largest(takes) == NO_LAST_TAKE;
        if (last < request->balls) {
            print_comparison(sink, contents, goes_on ? "(take > " : "take <= ", last);
            sink_put(sink, goes_on ? " || " : " && ");
        }
        template_print(sink, contents, "pfx_allowed_(take) != 0%s", goes_on ? ")" : "");
        return;
    }
    const size_t count = runs_up_to(&takes->runs, request->balls);
    sink_put(sink, count == 0 ? "take > balls" : count > 1 ? "(" : "");
    for (size_t i = 0; i < count; i++) {
        sink_put(sink, i > 0 ? " ||\n                    " : "");
        print_run(sink, contents, takes->runs.items[i], count == 1);
    }
    sink_put(sink, count > 1 ? ")" : "");
}

static void print_cycle(struct sink *sink, const struct contents *contents, struct cycle cycle) {
    if (cycle.period == 0 || contents->request->balls < cycle.preperiod + cycle.period) {
        sink_put(sink, "balls");
        return;
    }
    struct sink start = {0};
    struct sink period = {0};
    print_constant(&start, contents, cycle.preperiod);
    print_constant(&period, contents, cycle.period);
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
    print_cycle(sink, contents, contents->answers->nimbers.cycle);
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
    {"comments", print_comments},
    {"rules", print_rules},
    {"balls", print_balls},
    {"max_balls", print_max_balls},
    {"layout", print_layout},
    {"recipe", print_recipe},
    {"id", print_id},
    {"bytes", print_bytes},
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
    {"allowed", print_allowed},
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
