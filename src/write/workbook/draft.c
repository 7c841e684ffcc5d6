#include "write/workbook/draft.h"

#include <errno.h>

#include "write/workbook/footer.h"

enum { MAX_TEXT_LENGTH = 32767 };

/* In widths of a digit. A sheet that is too wide even across the page is not shrunk to fit it,
 * since its print would then be less than half the usual size. */
enum { UPRIGHT_PAGE_WIDTH = 110, LEGIBLE_WIDTH = 250 };

/* The library ignores a failed write to its temporary files, but errno keeps the trace. */
bool draft_check(struct draft *draft, lxw_error result) {
    if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG || errno == EMFILE) {
        draft->system_failure = errno;
    }
    if (draft->failure == LXW_NO_ERROR) {
        draft->failure = result;
    }
    return draft->failure == LXW_NO_ERROR && draft->system_failure == 0;
}

lxw_worksheet *draft_add_sheet(struct draft *draft, const char *name) {
    lxw_worksheet *const sheet = workbook_add_worksheet(draft->workbook, name);
    return draft_check(draft, sheet != NULL ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE) ? sheet
                                                                                         : NULL;
}

void draft_put_number(struct draft *draft, lxw_worksheet *sheet, uint32_t row, uint32_t column,
                      int64_t value, lxw_format *format) {
    draft_check(draft,
                worksheet_write_number(sheet, row, (lxw_col_t)column, (double)value, format));
    draft->cell_count++;
}

void draft_put_text(struct draft *draft, lxw_worksheet *sheet, uint32_t row, uint32_t column,
                    const char *text, lxw_format *format) {
    char cut[MAX_TEXT_LENGTH + 1];
    if (strlen(text) > MAX_TEXT_LENGTH) {
        memcpy(cut, text, sizeof cut);
        memcpy(cut + sizeof cut - sizeof "...", "...", sizeof "...");
        text = cut;
    }
    draft_check(draft, worksheet_write_string(sheet, row, (lxw_col_t)column, text, format));
    draft->cell_count++;
}

void draft_set_up_pages(struct draft *draft, lxw_worksheet *sheet, const char *title,
                        uint32_t width) {
    struct sink footer = {0};
    footer_print(&footer, draft->request);
    draft_check(draft, worksheet_set_footer(sheet, sink_text(&footer)));
    sink_free(&footer);
    struct sink header = {0};
    sink_format(&header, "&L%s&RPage &P of &N", title);
    draft_check(draft, worksheet_set_header(sheet, sink_text(&header)));
    sink_free(&header);
    if (width > UPRIGHT_PAGE_WIDTH) {
        worksheet_set_landscape(sheet);
    }
    if (width <= LEGIBLE_WIDTH) {
        worksheet_fit_to_pages(sheet, 1, 0);
    }
}
