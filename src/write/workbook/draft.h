/* A workbook while its sheets are filled. The library keeps only one row in memory, so the rows of
 * a sheet must be written in order. */
#pragma once

#include <stdio.h>
#include <xlsxwriter.h>

#include "write/format.h"
#include "write/legend.h"

struct draft {
    const struct request *request;
    const struct cells *cells;
    struct legend legend;
    /* These two are for the sheet Pattern, which shows who wins in place of the takes. */
    const struct cells *pile_cells;
    struct legend pile_legend;
    lxw_workbook *workbook;
    lxw_format *title;
    lxw_format *heading;
    lxw_format *note;
    lxw_format *label;
    lxw_format *column_label; /* shows the number 3 as "limit 3", upright */
    lxw_format *offset_label; /* shows it as "+3" */
    lxw_format *centred;
    lxw_format *marked; /* a losing opening */
    lxw_format *input;
    lxw_format *shades[MAX_SHADES];
    lxw_format *pile_shades[MAX_SHADES];

    uint64_t cell_count; /* so far */
    lxw_error failure;   /* the library's first */
    int system_failure;  /* an errno that says why its files cannot grow, or 0 */
};

/* Whether all is well after a call to the library that returned `result`. */
bool draft_check(struct draft *draft, lxw_error result);

/* NULL after a failure. */
lxw_worksheet *draft_add_sheet(struct draft *draft, const char *name);

void draft_put_number(struct draft *draft, lxw_worksheet *sheet, uint32_t row, uint32_t column,
                      int64_t value, lxw_format *format);

/* Text stays text, even if it starts like a formula. What a cell cannot hold ends in "...". */
void draft_put_text(struct draft *draft, lxw_worksheet *sheet, uint32_t row, uint32_t column,
                    const char *text, lxw_format *format);

/* Every printed page gets the title, its number and the game. `width` is the sheet's, in digits. */
void draft_set_up_pages(struct draft *draft, lxw_worksheet *sheet, const char *title,
                        uint32_t width);

static inline bool draft_wants_pattern(const struct request *request) {
    return request->shape == SHAPE_PILES || game_is_plain(request->game);
}

/* The sheet Pattern has two blocks with a cell for each pile: one of the
 * values, and one of the smallest winning takes. Rows count from 0. */
struct pattern_sheet {
    uint32_t columns; /* piles in a row; 0 if the sheet is left out */
    uint32_t rows;    /* of piles, in each block */
    uint32_t first_take_row;
};

enum { MAX_PATTERN_SHEET_BALLS = 100000, MAX_PATTERN_SHEET_COLUMNS = 1000 };

struct pattern_sheet pattern_sheet_lay_out(const struct request *request);

/* Whether the summary on the sheet Piles has one more column, with each pile's smallest legal take.
 * The look-up needs it to tell whether a misere player is stuck, if that depends on the pile. */
static inline bool draft_lists_first_takes(const struct draft *draft) {
    return draft->request->shape != SHAPE_PILES && draft->request->game->misere &&
           takes_fixed(&draft->request->game->takes) == NULL;
}

/* The look-up's rows on the sheet About, which end before the row that this returns. */
uint32_t draft_put_look_up(struct draft *draft, lxw_worksheet *sheet);

void draft_add_table(struct draft *draft, const struct progress *progress);
void draft_add_piles(struct draft *draft, const struct progress *progress);
void draft_add_about(struct draft *draft);
void draft_add_pattern(struct draft *draft);

/* Reads a finished workbook back, since libxlsxwriter reports success for one whose temporary
 * files were cut short. It tells whether the archive is whole, every XML element in it is closed,
 * and it has this many cells. */
bool workbook_is_whole(FILE *file, uint64_t cell_count);
