/* The sheet Pattern: the piles in rows like a calendar, as in the picture, so that a period stands
 * in columns. */
#include "base/number.h"
#include "write/pile_rows.h"
#include "write/sheet.h"
#include "write/workbook/draft.h"

/* Above each block stand a heading, a line that explains it, and the labels. */
enum { ROWS_ABOVE = 3 };

struct pattern_sheet pattern_sheet_lay_out(const struct request *request) {
    if (!draft_wants_pattern(request) || request->balls > MAX_PATTERN_SHEET_BALLS) {
        return (struct pattern_sheet){0};
    }
    const uint64_t period = request->openings->cycle.period;
    const uint32_t most = period <= MAX_PATTERN_SHEET_COLUMNS
                              ? max_u32((uint32_t)period, USUAL_MOST_COLUMNS)
                              : USUAL_MOST_COLUMNS;
    const uint32_t columns = request->shape == SHAPE_PILES && request->columns > 0
                                 ? request->columns
                                 : pile_rows_columns(request->openings, request->balls, most);
    const uint32_t rows = request->balls / columns + 1;
    return (struct pattern_sheet){columns, rows, ROWS_ABOVE + rows + 1 + ROWS_ABOVE};
}

/* A cell holds its value, or its pile where the colour says all of the value. */
static void put_value(struct draft *draft, lxw_worksheet *sheet, uint32_t row, uint32_t column,
                      uint32_t balls) {
    const int32_t value = cells_opening(draft->pile_cells, balls);
    draft_put_number(draft, sheet, row, column,
                     draft->pile_legend.is_scale ? value : (int32_t)balls,
                     draft->pile_shades[legend_find(&draft->pile_legend, value)]);
}

/* The look-up reads these cells: a number wins, and text loses. */
static void put_take(struct draft *draft, lxw_worksheet *sheet, uint32_t row, uint32_t column,
                     uint32_t balls) {
    const struct table *const table = draft->cells->table;
    if (table_opening_wins(table, balls)) {
        draft_put_number(draft, sheet, row, column,
                         table_winning_take(table, balls, game_opening_limit(table->game, balls)),
                         draft->centred);
    } else {
        draft_put_text(draft, sheet, row, column, "L", draft->marked);
    }
}

static void put_block(struct draft *draft, lxw_worksheet *sheet, uint32_t first_row,
                      uint32_t columns,
                      void (*put)(struct draft *draft, lxw_worksheet *sheet, uint32_t row,
                                  uint32_t column, uint32_t balls)) {
    draft_put_text(draft, sheet, first_row - 1, 0, "balls", draft->label);
    for (uint32_t column = 0; column < columns; column++) {
        draft_put_number(draft, sheet, first_row - 1, column + 1, column, draft->offset_label);
    }
    for (uint32_t balls = 0; balls <= draft->request->balls && draft_check(draft, LXW_NO_ERROR);
         balls++) {
        if (balls % columns == 0) {
            draft_put_number(draft, sheet, first_row + balls / columns, 0, balls, draft->label);
        }
        put(draft, sheet, first_row + balls / columns, balls % columns + 1, balls);
    }
}

void draft_add_pattern(struct draft *draft) {
    static const char *const notes[VALUE_COUNT] = {
        [VALUE_WIN] = "Orange piles lose for the opener, and blue piles win.",
        [VALUE_FORCED] = "Orange piles lose however they are played, and blue piles win.",
        [VALUE_TURNS] = "Add the row and the column to get the pile.",
        [VALUE_GRUNDY] = "Add the row and the column to get the pile."};
    const struct pattern_sheet layout = pattern_sheet_lay_out(draft->request);
    lxw_worksheet *const sheet = layout.columns > 0 ? draft_add_sheet(draft, "Pattern") : NULL;
    if (sheet == NULL) {
        return;
    }
    const uint32_t width = max_u32(number_digits(draft->request->balls) + 2, 5);
    draft_check(draft, worksheet_set_column(sheet, 0, (lxw_col_t)layout.columns, width, NULL));
    draft_set_up_pages(draft, sheet, draft->pile_legend.title, (layout.columns + 1) * (width + 1));
    worksheet_gridlines(sheet, LXW_HIDE_ALL_GRIDLINES);

    draft_put_text(draft, sheet, 0, 0, draft->pile_legend.title, draft->heading);
    draft_put_text(draft, sheet, 1, 0, notes[draft->pile_cells->value], NULL);
    put_block(draft, sheet, ROWS_ABOVE, layout.columns, put_value);

    const uint32_t row = layout.first_take_row - ROWS_ABOVE;
    draft_put_text(draft, sheet, row, 0, "The opener's smallest winning take", draft->heading);
    draft_put_text(draft, sheet, row + 1, 0,
                   draft->request->game->misere
                       ? "L: the opener loses. 0: the opener cannot move, and so wins."
                       : "L: the opener loses.",
                   NULL);
    put_block(draft, sheet, layout.first_take_row, layout.columns, put_take);
}
