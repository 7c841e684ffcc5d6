#include "write/workbook/draft.h"

#include <errno.h>

#include "words/words.h"
#include "write/quote.h"
#include "write/recipe.h"

enum { MAX_TEXT_LENGTH = 32767 };

/* In characters: all of a footer, the text that surely fits beside its codes, and one line. */
enum { FOOTER_ROOM = 253, MAX_FOOTER_LENGTH = 245, FOOTER_WIDTH = 125 };

/* In widths of a digit. A sheet that is too wide even across the page is not shrunk to fit it,
 * since its print would then be less than half the usual size. */
enum { UPRIGHT_PAGE_WIDTH = 110, LEGIBLE_WIDTH = 250 };

/* The library ignores a failed write to its temporary files, but errno keeps the trace. */
bool draft_check(struct draft *draft, lxw_error result) {
    if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG) {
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

/* Prints the rules in words on one line, or the game's options if the words are too long. */
static void name_game(struct sink *sink, const struct request *request) {
    rules_describe(sink, request->game, "", SIZE_MAX);
    for (size_t i = 0; i < sink->length; i++) {
        sink->bytes[i] = (char)(sink->bytes[i] == '\n' ? ' ' : sink->bytes[i]);
    }
    if (sink->length > MAX_FOOTER_LENGTH) {
        struct command_line line = {0};
        recipe_add_game(&line, request);
        sink->length = 0;
        recipe_print_line(sink, &line, quote_for_file);
        command_line_free(&line);
    }
}

/* Starts a footer with as much of the text as fits in `room` characters, and returns whether all
 * of it did. An ampersand starts a code, so one of the text's own is doubled. The library takes
 * "&G" and "&[Picture]" for an image even then, so there the code for the size stands between. */
static bool fill_footer(struct sink *footer, const char *text, size_t room) {
    footer->length = 0;
    sink_put(footer, "&L&8");
    for (const char *at = text; *at != '\0'; at++) {
        const char *const piece = *at != '&' ? at : at[1] == 'G' || at[1] == '[' ? "&&&8" : "&&";
        const size_t length = *at != '&' ? 1 : strlen(piece);
        if (footer->length + length > room) {
            return false;
        }
        sink_write(footer, piece, length);
    }
    return true;
}

/* A footer that has to be cut would lose --misere, so it says in words who wins. */
static void set_footer(struct draft *draft, lxw_worksheet *sheet) {
    struct sink game = {0};
    struct sink lines = {0};
    struct sink footer = {0};
    name_game(&game, draft->request);
    sink_wrap_and_free(&lines, &game, "", FOOTER_WIDTH);
    lines.length--; /* the last line break */
    if (!fill_footer(&footer, sink_text(&lines), FOOTER_ROOM)) {
        const char *const ending = draft->request->game->misere ? "...\nWhoever moves last loses."
                                                                : "...\nWhoever moves last wins.";
        fill_footer(&footer, sink_text(&lines), FOOTER_ROOM - strlen(ending));
        sink_put(&footer, ending);
    }
    draft_check(draft, worksheet_set_footer(sheet, sink_text(&footer)));
    sink_free(&lines);
    sink_free(&footer);
}

void draft_set_up_pages(struct draft *draft, lxw_worksheet *sheet, const char *title,
                        uint32_t width) {
    set_footer(draft, sheet);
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
