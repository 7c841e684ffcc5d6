#include "cli/commands/show_table.h"

#include "base/number.h"
#include "words/words.h"
#include "write/pile_rows.h"

enum { RULER_STEP = 5 };
enum { BLACK = 16, WHITE = 231 }; /* terminal colours that no theme changes */

/* How a table is fitted to the terminal. */
struct frame {
    const struct view *view;
    struct legend legend;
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

static uint32_t margin_for(uint32_t balls) {
    return max_u32(number_digits(balls), (uint32_t)strlen("balls"));
}

uint32_t view_most_columns(uint32_t width, uint32_t balls) {
    return min_u32(balls, (width - margin_for(balls) - 1) / 2);
}

static struct frame start_frame(const struct view *view, uint32_t columns) {
    const struct legend legend = legend_make(view->cells, columns);
    return (struct frame){view, legend, margin_for(view->cells->table->balls),
                          number_digits(legend_largest(&legend)) + 1, 0};
}

static void print_run(const struct frame *frame, struct cell_run run) {
    const struct view *const view = frame->view;
    const struct colour *const colour =
        frame->legend.shades[legend_find(&frame->legend, run.value)].colour;
    const char *const mark = symbol(view->cells->value, run.value);
    if (view->has_colour) {
        sink_format(view->sink, "\033[38;5;%d;48;5;%dm", colour->is_dark ? WHITE : BLACK,
                    colour->terminal);
    }
    for (uint32_t i = 0; i < run.length; i++) {
        if (mark != NULL) {
            sink_format(view->sink, "%*s", (int)frame->cell_width, mark);
        } else {
            sink_format(view->sink, "%*d", (int)frame->cell_width, run.value);
        }
    }
}

static void end_row(const struct view *view) {
    if (view->has_colour) {
        sink_put(view->sink, "\033[0m");
    }
    sink_char(view->sink, '\n');
}

/* Prints the title that `text` holds and the meaning of each mark, and frees the text. */
static void print_legend(const struct frame *frame, struct sink *text, bool is_cut) {
    const struct view *const view = frame->view;
    for (size_t i = 0; i < frame->legend.count && frame->legend.shades[i].meaning != NULL; i++) {
        const struct shade *const shade = &frame->legend.shades[i];
        const char *const mark = symbol(view->cells->value, shade->first);
        sink_format(text, "\n  %s  %s", mark != NULL ? mark : "0", shade->meaning);
    }
    if (is_cut) {
        sink_format(text, "\nOnly %u columns fit; balltab build writes them all.", frame->columns);
    }
    sink_char(view->sink, '\n');
    sink_wrap_and_free(view->sink, text, "", view->width);
}

static void print_ruler(const struct frame *frame) {
    struct sink *const sink = frame->view->sink;
    const bool labels_all = number_digits(frame->columns) < frame->cell_width;
    sink_format(sink, "%*s %s\n%*s ", (int)frame->margin + (int)frame->cell_width - 1, "",
                value_axis(frame->view->cells->value), (int)frame->margin, "balls");
    for (uint32_t k = 1, labelled = 0; k <= frame->columns; k++) {
        if (labels_all || k == 1 || k % RULER_STEP == 0) {
            sink_format(sink, "%*u", (int)((k - labelled) * frame->cell_width), k);
            labelled = k;
        }
    }
    sink_char(sink, '\n');
}

void view_print_grid(const struct view *view) {
    const uint32_t last = view->cells->table->balls;
    struct frame frame = start_frame(view, view_most_columns(view->width, last));
    const uint32_t room = view->width - frame.margin - 1;
    /* Where there is room, cells grow until each can have its label. */
    if (last <= room / (number_digits(last) + 1)) {
        frame.cell_width = max_u32(frame.cell_width, number_digits(last) + 1);
    }
    frame.columns = min_u32(last, room / frame.cell_width);

    print_ruler(&frame);
    for (uint32_t balls = 0; balls <= last && view->sink->failure == 0; balls++) {
        sink_format(view->sink, "%*u ", (int)frame.margin, balls);
        for (uint32_t k = 1; k <= frame.columns;) {
            const struct cell_run run = cells_run(view->cells, balls, k, frame.columns);
            print_run(&frame, run);
            k += run.length;
        }
        end_row(view);
    }
    struct sink title = {0};
    sink_format(&title, "%s.", frame.legend.title);
    if (view->cells->value != VALUE_TAKE) {
        sink_put(&title, " The limit is " LIMIT_MEANING ".");
    }
    print_legend(&frame, &title, frame.columns < last);
}

/* Cells are as wide as their labels, unless a period fits the terminal only with narrower ones. */
static void fit_piles(struct frame *frame, const struct openings *openings) {
    const uint32_t room = frame->view->width - frame->margin - 1;
    const uint32_t wide = max_u32(frame->cell_width, (uint32_t)strlen(" +10"));
    if (openings->cycle.period <= room / wide ||
        openings->cycle.period > room / frame->cell_width) {
        frame->cell_width = wide;
    }
    frame->columns = pile_rows_columns(openings, frame->view->cells->table->balls,
                                       max_u32(room / frame->cell_width, 1));
}

void view_print_piles(const struct view *view, const struct openings *openings) {
    const uint32_t last = view->cells->table->balls;
    struct frame frame = start_frame(view, OPENINGS_ONLY);
    fit_piles(&frame, openings);

    const uint32_t step = number_digits(frame.columns - 1) + 2 <= frame.cell_width ? 1 : RULER_STEP;
    sink_format(view->sink, "%*s ", (int)frame.margin, "balls");
    for (uint32_t k = 0; k < frame.columns; k += step) {
        sink_format(view->sink, "%+*d", (int)((k > 0 ? step : 1) * frame.cell_width), (int)k);
    }
    sink_char(view->sink, '\n');
    for (uint32_t start = 0; start <= last && view->sink->failure == 0; start += frame.columns) {
        sink_format(view->sink, "%*u ", (int)frame.margin, start);
        for (uint32_t balls = start; balls < start + frame.columns && balls <= last; balls++) {
            print_run(&frame, (struct cell_run){1, cells_opening(view->cells, balls)});
        }
        end_row(view);
    }
    struct sink title = {0};
    sink_format(&title, "%s, for the first move. Add the row and the column to get the pile.",
                frame.legend.title);
    print_legend(&frame, &title, false);
}
