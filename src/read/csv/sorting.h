/* What the labels make of a row below them. */
#pragma once

#include "read/csv/labels.h"

enum row_sort {
    ROW_FILLER, /* blank, a comment, the labels again, or a line of dashes below them */
    ROW_NOTES,  /* it has text, but every cell of data is empty */
    ROW_DATA,   /* though it may well be faulty */
    ROW_HASHED  /* data, but it starts with "#" as a comment does */
};

struct sorted_row {
    enum row_sort sort;
    bool was_lined_up; /* with tabs, so that its cells have been put under their labels */

    /* It starts with "#", and either is whole only once the comment at its end is cut off, or has
     * slipped. So it is a row only if all the others start so too. */
    bool may_be_struck_out;

    /* These two are about the cells as they stood in the file, where a comment may be a note. */
    bool allows_row_name;
    bool has_field_past_labels;
};

/* Cuts off the row's comment, puts its cells in order, and then sorts it. Every check sees the row
 * as this leaves it. */
struct sorted_row sorting_sort_row(const struct labels *labels, struct row *row);

/* labels_fit lets a faulty row through, so that reading it can name the fault. This is for a sorted
 * row that is more likely a title or a remark, and tells whether it could be read as it stands. */
bool sorting_fits_exactly(const struct labels *labels, const struct row *row);

/* Whether the row starts with a spreadsheet's error by name, such as #N/A, which is no comment. */
bool sorting_is_failed_cell(const struct row *row);
