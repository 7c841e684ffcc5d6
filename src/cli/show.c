/* `balltab show`: the table in the terminal. Colour only repeats what the characters say. */
#include <string.h>

#include "base/number.h"
#include "base/util.h"
#include "cli/command.h"
#include "cli/list.h"
#include "cli/terminal.h"
#include "game/words.h"
#include "write/legend.h"

enum { USUAL_BALLS = 32, RULER_STEP = 5 };
enum { BLACK = 16, WHITE = 231 }; /* unlike 0 and 15, no theme changes these */

struct view {
    struct sink *sink;
    const struct cells *cells;
    struct legend legend;
    bool has_colour;
    uint32_t width;
    uint32_t margin;     /* the width of the piles' labels */
    uint32_t cell_width; /* with the space in front */
    uint32_t columns;
};

/* The mark of a value, or NULL if it is shown as its number. */
static const char *symbol(enum value kind, int32_t value) {
    static const char *const symbols[VALUE_COUNT][3] = {[VALUE_WIN] = {NULL, "L", "."},
                                                        [VALUE_TAKE] = {NULL, ".", "W"},
                                                        [VALUE_FORCED] = {"L", ".", "W"}};
    return value <= 1 ? symbols[kind][value + 1] : NULL;
}

static void start_colour(const struct view *view, const struct colour *colour) {
    if (view->has_colour) {
        sink_format(view->sink, "\033[38;5;%d;48;5;%dm", colour->is_dark ? WHITE : BLACK,
                    colour->terminal);
    }
}

static void end_colour(const struct view *view) {
    sink_put(view->sink, view->has_colour ? "\033[0m" : "");
}

static void fit(struct view *view) {
    const uint32_t balls = view->cells->table->balls;
    view->margin = max_u32(number_digits(balls), (uint32_t)strlen("balls"));
    const uint32_t room = view->width - view->margin - 1;
    view->legend = legend_make(view->cells, min_u32(balls, room / 2));
    view->cell_width = number_digits(legend_largest(&view->legend)) + 1;
    /* Where there is room, cells grow until each can have its label. */
    if (balls <= room / (number_digits(balls) + 1)) {
        view->cell_width = max_u32(view->cell_width, number_digits(balls) + 1);
    }
    view->columns = min_u32(balls, room / view->cell_width);
}

static void print_ruler(const struct view *view) {
    const bool labels_all = number_digits(view->columns) < view->cell_width;
    sink_format(view->sink, "%*s %s\n%*s ", (int)view->margin + (int)view->cell_width - 1, "",
                value_axis(view->cells->value), (int)view->margin, "balls");
    for (uint32_t k = 1, labelled = 0; k <= view->columns; k++) {
        if (labels_all || k == 1 || k % RULER_STEP == 0) {
            sink_format(view->sink, "%*u", (int)((k - labelled) * view->cell_width), k);
            labelled = k;
        }
    }
    sink_char(view->sink, '\n');
}

static void print_row(const struct view *view, uint32_t balls) {
    sink_format(view->sink, "%*u ", (int)view->margin, balls);
    for (uint32_t k = 1; k <= view->columns;) {
        const struct run run = cells_run(view->cells, balls, k, view->columns);
        const char *const mark = symbol(view->cells->value, run.value);
        start_colour(view, view->legend.shades[legend_find(&view->legend, run.value)].colour);
        for (const uint32_t end = k + run.length; k < end; k++) {
            if (mark != NULL) {
                sink_format(view->sink, "%*s", (int)view->cell_width, mark);
            } else {
                sink_format(view->sink, "%*d", (int)view->cell_width, run.value);
            }
        }
    }
    end_colour(view);
    sink_char(view->sink, '\n');
}

static void print_legend(const struct view *view) {
    struct sink text = {0};
    sink_format(&text, "%s.", view->legend.title);
    for (size_t i = 0; i < view->legend.count && view->legend.shades[i].meaning != NULL; i++) {
        const struct shade *const shade = &view->legend.shades[i];
        const char *const mark = symbol(view->cells->value, shade->first);
        sink_format(&text, "\n  %s  %s", mark != NULL ? mark : "0", shade->meaning);
    }
    if (view->columns < view->cells->table->balls) {
        sink_format(&text, "\nOnly %u columns fit; balltab build writes them all.", view->columns);
    }
    sink_wrap(view->sink, sink_text(&text), "", view->width);
    sink_free_into(&text, view->sink);
}

static void print_table(struct view *view) {
    const struct table *const table = view->cells->table;
    fit(view);
    words_describe(view->sink, table->game, "", view->width);
    sink_char(view->sink, '\n');
    print_ruler(view);
    for (uint32_t balls = 0; balls <= table->balls && view->sink->failure == 0; balls++) {
        print_row(view, balls);
    }
    sink_char(view->sink, '\n');
    print_legend(view);
    struct list list = list_start(view->sink, "Losing openings", view->width);
    for (uint32_t balls = 0; balls <= table->balls && view->sink->failure == 0; balls++) {
        if (!table_opening_wins(table, balls)) {
            list_add(&list, balls);
        }
    }
    list_end(&list);
}

static enum status run(const struct invocation *invocation, struct error *error) {
    const struct options *const options = invocation->options;
    uint32_t balls = USUAL_BALLS;
    size_t value = VALUE_WIN;
    struct table table = {0};
    struct cells cells = {0};
    const bool ok =
        options_number("--balls", options->given[OPTION_BALLS], MAX_BALLS, &balls, error) &&
        options_choice(options, OPTION_VALUE, value_names, VALUE_COUNT, &value, error) &&
        cells_admit(invocation->game, (enum value)value, balls, error) &&
        table_solve(&table, invocation->game, balls, invocation->progress, error) &&
        cells_solve(&cells, &table, (enum value)value, invocation->progress, error);
    if (ok) {
        struct view view = {.sink = invocation->out,
                            .cells = &cells,
                            .has_colour = terminal_has_colour(),
                            .width = terminal_width()};
        print_table(&view);
    }
    cells_free(&cells);
    table_free(&table);
    return ok ? STATUS_OK : STATUS_ERROR;
}

const struct command show_command = {
    .syntax = {"show", COMMON_OPTIONS | OPTION_BIT(OPTION_BALLS) | OPTION_BIT(OPTION_VALUE), 0,
               "[--balls N] [--value V]"},
    .purpose = "Show the table in the terminal.",
    .help = "  --balls N         the largest pile (default: 32)\n"
            "  --value V         the cells: win (default), take, forced, turns or grundy\n",
    .examples = "  balltab show\n"
                "  balltab show --rule '2*take' --balls 21 --value grundy\n",
    .run = run,
};
