/* Cells that have slipped from under their labels, through tabs that only line up or a delimiter
 * that has no quotes around it. */
#pragma once

#include "read/csv/labels.h"

/* Whether the row or the labels have two tabs in a row, which may only line the columns up. */
static inline bool slips_suspect_tabs(const struct labels *labels, const struct row *row) {
    return row->delimiter == '\t' && (row->has_gap || labels->row.has_gap);
}

/* What to add to any fault of such a row, unless the message names the tabs already. */
extern const char slips_tab_advice[];

/* If the row's tabs only line it up, this puts each cell under its label, and returns true. */
bool slips_line_up(const struct labels *labels, struct row *row);

/* The cell that would then be put under the label of `column`. It may be past the row's last. */
size_t slips_find_in_order(const struct labels *labels, const struct row *row, size_t column);

/* Whether a cell is a number, and whether any cell of a row is. A comment may follow the number,
 * since none is cut off left of the data. */
bool slips_is_number(const struct labels *labels, const char *text);
bool slips_has_number(const struct labels *labels, const struct row *row);

/* Whether a spare number stands in the columns from `first` up to the one before `end`. */
bool slips_have_spare_number(const struct labels *labels, const struct row *row, size_t first,
                             size_t end);

/* The column of the first number that has slipped past the last label, as in 1,000,5, or else the
 * row's count. */
size_t slips_find_number_past_labels(const struct labels *labels, const struct row *row);

/* A note may stand past the labels, but a number may not. Here and below, the message does not name
 * the line. */
bool slips_admit_past_labels(const struct labels *labels, const struct row *row,
                             struct error *error);

/* Refuses a row of data or of notes for any other kind of slip. */
bool slips_admit(const struct labels *labels, const struct row *row, struct error *error);

/* Whether a row that has only notes could be a row of data whose numbers have all slipped. */
bool slips_could_hide_data(const struct labels *labels, const struct row *row);

/* The same for a row that passes for a comment, which slips_admit never sees. */
bool slips_could_hide_row(const struct labels *labels, const struct row *row);
