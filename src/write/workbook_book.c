#include "write/workbook_book.h"

#include <errno.h>
#include <string.h>

#include "base/litter.h"

enum { MAX_TEXT_LENGTH = 32767 };

/* The library ignores a failed write to its temporary files, but errno keeps the trace. */
bool book_check(struct book *book, lxw_error result) {
    if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG) {
        book->system_failure = errno;
    }
    if (book->failure == LXW_NO_ERROR) {
        book->failure = result;
    }
    return book->failure == LXW_NO_ERROR && book->system_failure == 0;
}

lxw_worksheet *book_add_sheet(struct book *book, const char *name) {
    /* The library creates a temporary file and then unlinks it; no interrupt may come between. */
    const sigset_t mask = litter_hold_signals();
    lxw_worksheet *const sheet = workbook_add_worksheet(book->workbook, name);
    litter_release_signals(&mask);
    return book_check(book, sheet != NULL ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE) ? sheet
                                                                                       : NULL;
}

void book_put_number(struct book *book, lxw_worksheet *sheet, uint32_t row, uint32_t column,
                     int64_t value, lxw_format *format) {
    book_check(book, worksheet_write_number(sheet, row, (lxw_col_t)column, (double)value, format));
    book->cell_count++;
}

void book_put_text(struct book *book, lxw_worksheet *sheet, uint32_t row, uint32_t column,
                   const char *text, lxw_format *format) {
    char cut[MAX_TEXT_LENGTH + 1];
    if (strlen(text) > MAX_TEXT_LENGTH) {
        memcpy(cut, text, sizeof cut);
        memcpy(cut + sizeof cut - sizeof "...", "...", sizeof "...");
        text = cut;
    }
    book_check(book, worksheet_write_string(sheet, row, (lxw_col_t)column, text, format));
    book->cell_count++;
}
