/* Ties text.h.in, the fixed text of format 1, to a game: there is one row for each slot of the
 * template, and one for each condition. */
#include "write/header/format1/writer.h"

#include <inttypes.h>
#include <strings.h>

#include "format1_lines.h"
#include "write/header/arrays.h"
#include "write/header/layout.h"
#include "write/header/template.h"
#include "write/header/text.h"
#include "write/quote.h"
#include "write/recipe.h"

enum { COMMENT_WIDTH = 100 };

/* FNV-1a, on the bytes of `value` from the lowest. */
static void mix(uint64_t *hash, uint32_t value) {
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        *hash = (*hash ^ ((value >> shift) & UINT8_MAX)) * UINT64_C(0x100000001b3);
    }
}

static void mix_text(uint64_t *hash, const char *text) {
    do {
        mix(hash, (unsigned char)*text);
    } while (*text++ != '\0');
}

static void mix_takes(uint64_t *hash, uint32_t first, uint32_t last, uint32_t limit) {
    mix(hash, first);
    mix(hash, min_u32(last, MAX_BALLS));
    mix(hash, limit);
}

/* A hash of all that decides the header's answers and symbols. */
static uint64_t find_id(const struct contents *contents) {
    const struct game *const game = contents->request->game;
    const struct expr *const rule = rule_expression(&game->rule);
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    mix_text(&hash, contents->prefix);
    mix_text(&hash, contents->request->layout->name);
    mix_text(&hash, rule != NULL ? rule->spelling.text : "");
    mix_text(&hash, game->opening.spelling.text);
    mix(&hash, game->misere);
    mix(&hash, contents->request->balls);
    for (size_t i = 0; rule != NULL && i < game->takes.list.runs.count; i++) {
        mix_takes(&hash, game->takes.list.runs.items[i].first, game->takes.list.runs.items[i].last,
                  0);
    }
    for (size_t i = 0; rule == NULL && i < game->rule.list.count; i++) {
        const struct listed_limit entry = game->rule.list.entries[i];
        mix_takes(&hash, entry.first, entry.last, entry.limit);
    }
    const struct chain *const smallest = &contents->lookups[LOOKUP_SMALLEST].chain;
    for (uint32_t i = 0; i < smallest->stage_count; i++) {
        for (uint32_t j = 0; j < smallest->stages[i].count; j++) {
            mix(&hash, smallest->stages[i].entries[j]);
        }
    }
    return hash;
}

static void print_rules(struct sink *sink, const struct contents *contents) {
    format1_print_rules(sink, contents->request->game, " * ", COMMENT_WIDTH);
}

static bool needs_escape(const char *at) {
    return *at < ' ' || *at > '~' || *at == '\'' || starts_with(at, "??") ||
           starts_with(at, "/*") || starts_with(at, "*/");
}

static void quote(struct sink *sink, const char *word) {
    const char *at = word;
    while (*at != '\0' && !needs_escape(at)) {
        at++;
    }
    if (*at == '\0') {
        sink_format(sink, quote_is_needless(word) ? "%s" : "'%s'", word);
        return;
    }
    sink_put(sink, BASH_QUOTE_START);
    for (at = word; *at != '\0'; at++) {
        sink_format(sink, needs_escape(at) || *at == '\\' ? "\\%03o" : "%c", (unsigned char)*at);
    }
    sink_char(sink, '\'');
}

static void print_recipe(struct sink *sink, const struct contents *contents) {
    struct command_line line = recipe_make(contents->request);
    recipe_print_line(sink, &line, quote);
    command_line_free(&line);
}

static void print_id(struct sink *sink, const struct contents *contents) {
    sink_format(sink, "0x%016" PRIx64 "u", find_id(contents));
}

/* A flat table's size is given by its piles, so that this line stays as the table grows. */
static void print_bytes_formula(struct sink *sink, const struct contents *contents) {
    const struct chain *const smallest = &contents->lookups[LOOKUP_SMALLEST].chain;
    if (contents->request->layout != &flat_layout) {
        sink_format(sink, "%" PRIu64, contents->bytes);
        return;
    }
    sink_format(sink, "%u * (%s_MAX_BALLS + 1)", smallest->stages[0].bits / 8,
                contents->macro_prefix);
    if (contents->bytes > chain_bytes(smallest)) {
        sink_format(sink, " + %" PRIu64, contents->bytes - chain_bytes(smallest));
    }
}

static void print_declarations(struct sink *sink, const struct contents *contents) {
    arrays_declare(sink, contents, "");
}

static void print_arrays(struct sink *sink, const struct contents *contents) {
    arrays_define(sink, contents, "FLASH_");
}

static void print_opening(struct sink *sink, const struct contents *contents) {
    header_print_expr(sink, &contents->request->game->opening, contents->prefix);
}

static void print_rule(struct sink *sink, const struct contents *contents) {
    header_print_expr(sink, &contents->request->game->rule.expr, contents->prefix);
}

static void print_allowed(struct sink *sink, const struct contents *contents) {
    const struct take_list *const takes = &contents->request->game->takes.list;
    if (contents_has(contents, LOOKUP_ALLOWED)) {
        sink_format(sink, "take <= %u && %s_allowed_(take) != 0",
                    contents_last_take(contents->request), contents->prefix);
        return;
    }
    const bool is_alone = takes->runs.count == 1;
    sink_put(sink, is_alone ? "" : "(");
    for (size_t i = 0; i < takes->runs.count; i++) {
        const struct take_run run = takes->runs.items[i];
        sink_put(sink, i > 0 ? " ||\n                    " : "");
        if (run.first == run.last) {
            sink_format(sink, "take == %u", run.first);
        } else if (run.last >= MAX_BALLS) {
            sink_format(sink, "take >= %u", run.first);
        } else {
            sink_format(sink, is_alone ? "take >= %u && take <= %u" : "(take >= %u && take <= %u)",
                        run.first, run.last);
        }
    }
    sink_put(sink, is_alone ? "" : ")");
}

static bool uses(const struct game *game, enum expr_op op) {
    const struct expr *const rule = rule_expression(&game->rule);
    return expr_uses(&game->opening, op) || (rule != NULL && expr_uses(rule, op));
}

static void render(struct sink *sink, const struct contents *contents) {
    const struct game *const game = contents->request->game;
    const bool is_grid = contents_has(contents, LOOKUP_GRID);
    const bool is_listed = contents_has(contents, LOOKUP_LIMIT);
    const uint32_t balls = contents->request->balls;
    const bool is_wide = expr_examine_piles(&game->opening, balls).magnitude > INT32_MAX ||
                         rule_examine_piles(&game->rule, balls).magnitude > INT32_MAX;

    const struct template_slot slots[] = {
        {"rules", .print = print_rules},
        {"balls", .number = balls},
        {"layout", .text = contents->request->layout->name},
        {"recipe", .print = print_recipe},
        {"id", .print = print_id},
        {"bytes", .number = contents->bytes},
        {"bytes_formula", .print = print_bytes_formula},
        {"declarations", .print = print_declarations},
        {"arrays", .print = print_arrays},
        {"readers", .print = format1_print_readers},
        {"wide", .text = is_wide ? "int64_t" : "int32_t"},
        {"opening", .print = print_opening},
        {"rule", .print = print_rule},
        {"first_take", .number = takes_lower_bound(&game->takes)},
        {"last_take", .number = contents_last_take(contents->request)},
        {"allowed", .print = print_allowed},
        {0},
    };
    const struct template_condition conditions[] = {
        {"min", uses(game, EXPR_MIN)},
        {"max", uses(game, EXPR_MAX)},
        {"floor", uses(game, EXPR_FLOOR)},
        {"ceil", uses(game, EXPR_CEIL)},
        {"remainder", uses(game, EXPR_REMAINDER)},
        {"listed_limits", is_listed},
        {"rule_is_expression", !is_listed},
        {"rule_ignores_take", !rule_reads_take(&game->rule)},
        {"wins_by_grid", is_grid},
        {"wins_by_misere", !is_grid && game->misere},
        {"wins_by_take", !is_grid && !game->misere},
        {NULL, false},
    };
    template_render(sink, &(struct template){template_lines, slots, conditions, contents});
}

/* Format 1 knows no pile past MAX_BALLS, so it treats the takes 1 to that as takes of every size.
 * The copy shares the game's memory, or else that of `all`, which the caller frees. */
static struct game as_format_1_sees(const struct game *game, struct takes *all) {
    struct game copy = *game;
    *all = (struct takes){0};
    if (takes_include_all(&game->takes, MAX_BALLS)) {
        runs_add(&all->list.runs, (struct take_run){1, NO_LAST_TAKE});
        takes_settle(all);
        copy.takes = *all;
    }
    return copy;
}

bool format1_has_option(struct setting setting) {
    const char *const option = setting.option;
    const char *const value = setting.value != NULL ? setting.value : "";
    static const char *const options[] = {"--rule",  "--rule-file", "--opening", "--misere",
                                          "--balls", "--prefix",    "--format",  "-o"};
    if (strcmp(option, "--takes") == 0) { /* there were no named sets and no open ranges */
        const char *const dash = strrchr(value, '-');
        return value[strspn(value, "0123456789,-")] == '\0' && (dash == NULL || is_digit(dash[1]));
    }
    bool has = strcmp(option, "--layout") == 0 && strcasecmp(value, pattern_layout.name) != 0;
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        has = has || strcmp(option, options[i]) == 0;
    }
    return has;
}

struct command_line format1_make_recipe(const struct request *request) {
    struct takes all;
    struct game game = as_format_1_sees(request->game, &all);
    struct request copy = *request;
    copy.game = &game;
    const struct command_line line = recipe_make(&copy);
    takes_free(&all);
    return line;
}

bool format1_write(struct sink *sink, const struct request *request, const struct cells *cells,
                   const struct progress *progress, struct error *error) {
    struct takes all;
    struct game game = as_format_1_sees(request->game, &all);
    struct request copy = *request;
    copy.game = &game;
    struct contents contents;
    const struct header_solution solution = {.request = &copy, .table = cells->table};
    const bool ok = contents_make(&contents, &solution, progress, error);
    if (ok) {
        render(sink, &contents);
    }
    contents_free(&contents);
    takes_free(&all);
    return ok;
}
