/* The sheets Table and Piles. Saved as CSV, each is a table that `verify` reads. */
#include <string.h>

#include "base/number.h"
#include "base/util.h"
#include "solve/summary.h"
#include "write/workbook_book.h"

void book_add_table(struct book *book, const struct progress *progress) {
    const struct request *const request = book->request;
    lxw_worksheet *const sheet = book_add_sheet(book, "Table");
    if (sheet == NULL) {
        return;
    }
    const uint32_t digits = number_digits(max_u32(request->columns, legend_largest(&book->legend)));
    book_check(book, worksheet_set_column(sheet, 0, 0, 8.5, NULL));
    book_check(book, worksheet_set_column(sheet, 1, (lxw_col_t)max_u32(request->columns, 1),
                                          max_u32(digits, 2) + 1, NULL));
    worksheet_freeze_panes(sheet, 1, 1);

    book_put_text(book, sheet, 0, 0, "balls", book->label);
    for (uint32_t k = 1; k <= request->columns; k++) {
        book_put_number(book, sheet, 0, k, k, book->label);
    }
    for (uint32_t balls = 0; balls <= request->balls && book_check(book, LXW_NO_ERROR); balls++) {
        book_put_number(book, sheet, balls + 1, 0, balls, book->label);
        for (uint32_t k = 1; k <= request->columns; k++) {
            const int32_t value = cells_at(book->cells, balls, k);
            book_put_number(book, sheet, balls + 1, k, value,
                            book->shades[legend_find(&book->legend, value)]);
        }
        progress_report(progress, "writing", balls, request->balls);
    }
}

void book_add_piles(struct book *book, const struct progress *progress) {
    const uint32_t last = book->request->balls;
    lxw_worksheet *const sheet = book_add_sheet(book, "Piles");
    if (sheet == NULL) {
        return;
    }
    for (uint32_t column = 0; column <= SUMMARY_COLUMNS; column++) {
        const char *const label = column == 0 ? "balls" : summary_labels[column - 1];
        const double width = (double)strlen(label) + 7; /* with room for the filter's button */
        book_check(book,
                   worksheet_set_column(sheet, (lxw_col_t)column, (lxw_col_t)column, width, NULL));
        book_put_text(book, sheet, 0, column, label, book->label);
    }
    worksheet_freeze_panes(sheet, 1, 0);
    worksheet_fit_to_pages(sheet, 1, 0);
    book_check(book, worksheet_autofilter(sheet, 0, 0, last + 1, SUMMARY_COLUMNS));

    for (uint32_t balls = 0; balls <= last && book_check(book, LXW_NO_ERROR); balls++) {
        const struct summary summary = summary_of(book->cells->table, balls);
        lxw_format *const format =
            summary.values[SUMMARY_OPENING_WINS] ? book->centred : book->marked;
        book_put_number(book, sheet, balls + 1, 0, balls, format);
        for (uint32_t i = 0; i < SUMMARY_COLUMNS; i++) {
            book_put_number(book, sheet, balls + 1, i + 1, summary.values[i], format);
        }
        progress_report(progress, "writing", balls, last);
    }
}
