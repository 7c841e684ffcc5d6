/* The sheets Table and Piles. Saved as CSV, each is a table that `verify` reads. */
#include <string.h>

#include "base/number.h"
#include "base/util.h"
#include "solve/summary.h"
#include "write/workbook/draft.h"

void draft_add_table(struct draft *draft, const struct progress *progress) {
    const struct request *const request = draft->request;
    lxw_worksheet *const sheet = draft_add_sheet(draft, "Table");
    if (sheet == NULL) {
        return;
    }
    const uint32_t digits =
        number_digits(max_u32(request->columns, legend_largest(&draft->legend)));
    draft_check(draft, worksheet_set_column(sheet, 0, 0, 8.5, NULL));
    draft_check(draft, worksheet_set_column(sheet, 1, (lxw_col_t)max_u32(request->columns, 1),
                                            max_u32(digits, 2) + 1, NULL));
    worksheet_freeze_panes(sheet, 1, 1);

    draft_put_text(draft, sheet, 0, 0, "balls", draft->label);
    for (uint32_t k = 1; k <= request->columns; k++) {
        draft_put_number(draft, sheet, 0, k, k, draft->label);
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

void draft_add_piles(struct draft *draft, const struct progress *progress) {
    const uint32_t last = draft->request->balls;
    lxw_worksheet *const sheet = draft_add_sheet(draft, "Piles");
    if (sheet == NULL) {
        return;
    }
    for (uint32_t column = 0; column <= SUMMARY_COLUMNS; column++) {
        const char *const label = column == 0 ? "balls" : summary_labels[column - 1];
        const double width = (double)strlen(label) + 7; /* with room for the filter's button */
        draft_check(draft,
                    worksheet_set_column(sheet, (lxw_col_t)column, (lxw_col_t)column, width, NULL));
        draft_put_text(draft, sheet, 0, column, label, draft->label);
    }
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_fit_to_pages(sheet, 1, 0);
    draft_check(draft, worksheet_autofilter(sheet, 0, 0, last + 1, SUMMARY_COLUMNS));

    for (uint32_t balls = 0; balls <= last && draft_check(draft, LXW_NO_ERROR); balls++) {
        const struct summary summary = summary_of(draft->cells->table, balls);
        lxw_format *const format =
            summary.values[SUMMARY_OPENING_WINS] ? draft->centred : draft->marked;
        draft_put_number(draft, sheet, balls + 1, 0, balls, format);
        for (uint32_t i = 0; i < SUMMARY_COLUMNS; i++) {
            draft_put_number(draft, sheet, balls + 1, i + 1, summary.values[i], format);
        }
        progress_report(progress, "writing", balls, last);
    }
}
