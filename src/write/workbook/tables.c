/* The sheets Table and Piles. Saved as CSV, each is a table that `verify` reads. */

#include "base/number.h"
#include "values/summary.h"
#include "write/workbook/draft.h"

void draft_add_table(struct draft *draft, const struct progress *progress) {
    const struct request *const request = draft->request;
    lxw_worksheet *const sheet = draft_add_sheet(draft, "Table");
    if (sheet == NULL) {
        return;
    }
    const uint32_t width = max_u32(number_digits(legend_largest(&draft->legend)), 2) + 1;
    const uint32_t label_height = 38 + 7 * number_digits(request->columns); /* in points */
    draft_check(draft, worksheet_set_column(sheet, 0, 0, 8.5, NULL));
    draft_check(draft, worksheet_set_column(sheet, 1, (lxw_col_t)max_u32(request->columns, 1),
                                            width, NULL));
    draft_check(draft, worksheet_set_row(sheet, 0, label_height, NULL));
    draft_check(draft, worksheet_repeat_columns(sheet, 0, 0));
    draft_check(draft, worksheet_repeat_rows(sheet, 0, 0));
    draft_set_up_pages(draft, sheet, draft->legend.title, (request->columns + 2) * (width + 1));
    worksheet_freeze_panes(sheet, 1, 1);

    draft_put_text(draft, sheet, 0, 0, "balls", draft->label);
    for (uint32_t k = 1; k <= request->columns; k++) {
        draft_put_number(draft, sheet, 0, k, k, draft->column_label);
    }
    for (uint32_t balls = 0; balls <= request->balls && draft_check(draft, LXW_NO_ERROR); balls++) {
        draft_put_number(draft, sheet, balls + 1, 0, balls, draft->label);
        for (uint32_t k = 1; k <= request->columns; k++) {
            const int32_t value = cells_at(draft->cells, balls, k);
            draft_put_number(draft, sheet, balls + 1, k, value,
                             draft->shades[legend_find(&draft->legend, value)]);
        }
        progress_report(progress, "writing", balls, request->balls);
    }
}

static void put_summary(struct draft *draft, lxw_worksheet *sheet, uint32_t balls) {
    const struct summary summary = summary_of(draft->cells->table, balls);
    lxw_format *const format =
        summary.values[SUMMARY_OPENING_WINS] ? draft->centred : draft->marked;
    draft_put_number(draft, sheet, balls + 1, 0, balls, format);
    for (uint32_t i = 0; i < SUMMARY_COLUMNS; i++) {
        draft_put_number(draft, sheet, balls + 1, i + 1, summary.values[i], format);
    }
    if (draft_lists_first_takes(draft)) {
        draft_put_number(draft, sheet, balls + 1, SUMMARY_COLUMNS + 1,
                         table_first_take(draft->cells->table, balls), format);
    }
}

static void put_value(struct draft *draft, lxw_worksheet *sheet, uint32_t balls) {
    const int32_t value = cells_opening(draft->cells, balls);
    draft_put_number(draft, sheet, balls + 1, 0, balls, draft->centred);
    draft_put_number(draft, sheet, balls + 1, 1, value,
                     draft->shades[legend_find(&draft->legend, value)]);
}

/* Beside a grid, the sheet holds the summary. Under --shape piles, it holds the value. */
void draft_add_piles(struct draft *draft, const struct progress *progress) {
    const uint32_t last = draft->request->balls;
    const bool is_summary = draft->request->shape != SHAPE_PILES;
    const char *const *const labels =
        is_summary ? summary_labels : &value_names[draft->cells->value];
    const lxw_col_t columns =
        (lxw_col_t)(is_summary ? SUMMARY_COLUMNS + draft_lists_first_takes(draft) : 1);
    lxw_worksheet *const sheet = draft_add_sheet(draft, "Piles");
    if (sheet == NULL) {
        return;
    }
    for (lxw_col_t column = 0; column <= columns; column++) {
        const char *const label = column == 0                ? "balls"
                                  : column > SUMMARY_COLUMNS ? "smallest_legal_take"
                                                             : labels[column - 1];
        const double width = (double)strlen(label) + 7; /* with room for the filter's button */
        draft_check(draft, worksheet_set_column(sheet, column, column, width, NULL));
        draft_put_text(draft, sheet, 0, column, label, draft->label);
    }
    worksheet_freeze_panes(sheet, 1, 0);
    draft_check(draft, worksheet_repeat_rows(sheet, 0, 0));
    draft_set_up_pages(draft, sheet, is_summary ? "Who wins the first move" : draft->legend.title,
                       0);
    draft_check(draft, worksheet_autofilter(sheet, 0, 0, last + 1, columns));
    for (uint32_t balls = 0; balls <= last && draft_check(draft, LXW_NO_ERROR); balls++) {
        (is_summary ? put_summary : put_value)(draft, sheet, balls);
        progress_report(progress, "writing", balls, last);
    }
}
