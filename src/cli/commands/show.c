/* `balltab show`: the table in the terminal. */
#include "cli/command.h"
#include "cli/commands/show_table.h"
#include "cli/list.h"
#include "cli/terminal.h"
#include "words/words.h"
#include "write/format.h"

enum { USUAL_BALLS = 32 };

struct choices {
    uint32_t balls;
    enum value value;
    bool is_by_pile;
};

static bool read_choices(struct choices *choices, const struct invocation *invocation,
                         struct error *error) {
    static const char *const shapes[] = {"grid", "piles"};
    const struct options *const options = invocation->options;
    size_t value = VALUE_WIN;
    if (!options_number("--balls", options->given[OPTION_BALLS], MAX_BALLS, &choices->balls,
                        error) ||
        !options_choice(options, OPTION_VALUE, value_names, VALUE_COUNT, &value, error)) {
        return false;
    }
    choices->value = (enum value)value;
    size_t shape = game_is_plain(invocation->game) && value != VALUE_TAKE;
    if (!options_choice(options, OPTION_SHAPE, shapes, COUNT_OF(shapes), &shape, error)) {
        return false;
    }
    choices->is_by_pile = shape == 1;
    return shape_admits(choices->is_by_pile ? SHAPE_PILES : SHAPE_GRID, choices->value, error);
}

static void print(const struct view *view, const struct openings *openings, bool is_by_pile) {
    const struct table *const table = view->cells->table;
    rules_describe(view->sink, table->game, "", view->width);
    sink_char(view->sink, '\n');
    if (is_by_pile) {
        view_print_piles(view, openings);
    } else {
        view_print_grid(view);
    }
    if (openings->is_proved) {
        openings_describe(view->sink, openings, view->width);
    }
    struct list list = list_start(view->sink, "Losing openings", view->width);
    for (uint32_t balls = 0; balls <= table->balls && view->sink->failure == 0; balls++) {
        if (!table_opening_wins(table, balls)) {
            list_add(&list, balls);
        }
    }
    list_end_at_pile(&list, table->balls);
}

static enum status run(const struct invocation *invocation, struct error *error) {
    struct game *const game = invocation->game;
    struct choices choices = {.balls = USUAL_BALLS};
    if (!read_choices(&choices, invocation, error)) {
        return STATUS_ERROR;
    }
    struct table table = {0};
    struct cells cells = {0};
    struct openings openings = {0};
    const struct view view = {invocation->out, &cells, terminal_has_colour(), terminal_width()};
    const uint32_t columns =
        choices.is_by_pile ? OPENINGS_ONLY : view_most_columns(view.width, choices.balls);
    const bool ok = cells_admit(game, choices.value, choices.balls, columns, error) &&
                    table_solve(&table, game, choices.balls, invocation->progress, error);
    if (ok) {
        openings_prove_quickly(&openings, game, choices.value);
        cells_solve(&cells, &table, choices.value, columns, invocation->progress);
        print(&view, &openings, choices.is_by_pile);
    }
    openings_free(&openings);
    cells_free(&cells);
    table_free(&table);
    return ok ? STATUS_OK : STATUS_ERROR;
}

const struct command show_command = {
    .syntax = {"show",
               COMMON_OPTIONS | OPTION_BIT(OPTION_BALLS) | OPTION_BIT(OPTION_VALUE) |
                   OPTION_BIT(OPTION_SHAPE),
               0, "[--balls N] [--value V] [--shape S]"},
    .purpose = "Show the table in the terminal.",
    .help = "  --balls N         the largest pile (default: 32)\n"
            "  --value V         the cells: win (default), take, forced, turns or grundy\n"
            "  --shape S         grid, or piles (default where the pile alone says all)\n",
    .examples = "  balltab show\n"
                "  balltab show --takes squares --balls 99\n"
                "  balltab show --rule '2*take' --balls 21 --value grundy\n",
    .run = run,
};
