/* What the labels make of a row below them. */
#pragma once

#include "read/csv/labels.h"

enum row_sort {
    ROW_FILLER, /* blank, a comment, the labels again, or a line of dashes below them */
    ROW_NOTES,  /* it has text, but every cell of data is empty */
    ROW_DATA,   /* though it may well be faulty */
    ROW_HASHED  /* whole data, but it starts with "#" as a comment does */
};

/* labels_fit lets a faulty row through, so that reading it can name the fault. This is for a row
 * that is more likely a title or a remark, and tells whether it could be read as it stands. */
bool sorting_fits_exactly(const struct labels *labels, const struct row *row);

enum row_sort sorting_sort_row(const struct labels *labels, const struct row *row);

/* Whether a field past the last label is a number that has slipped out of its cell, as in 1,000,5.
 * A formula's result differs in that it has a column of its own: the row of labels has an empty
 * field for it, or the row has one in front of it. */
bool labels_number_has_slipped(const struct labels *labels, const struct row *row, size_t column);

/* Whether the row starts with a spreadsheet's error by name, such as #N/A, which is no comment. */
bool sorting_is_failed_cell(const struct row *row);
