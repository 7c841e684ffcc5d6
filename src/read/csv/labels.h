/* The row of labels of a file, and what it makes of each row below it. */
#pragma once

#include "read/csv/row.h"

enum likeness {
    NOT_LABELS,
    MAYBE_LABELS, /* they would do, but a title could read the same */
    SURELY_LABELS
};

struct labels;

/* What a kind of file expects. */
struct file_kind {
    /* Judges `row` as labels. If it only comes close, sets `*lack` to say how. */
    enum likeness (*judge)(const struct row *row, const char **lack);

    /* For a row that can be labels, sets the entry of each column that holds data and not notes. */
    void (*mark_data)(const struct row *labels, bool *is_data);

    /* Whether a cell is meant as data. It must be true of every cell that can be read. */
    bool (*is_value)(const char *text);

    const char *wanted; /* for the message when no row comes close */
    /* If this is not NULL, one column of numbers needs no label, and has this one. */
    const char *lone_label;
    /* It is compared with a game, and does not define one. Formulas may stand in a column of their
     * own that has no label. */
    bool is_table;

    /* Only for a table: whether the row has its pile, and every cell that this pile needs. */
    bool (*has_all_cells)(const struct labels *labels, const struct row *row);

    /* The most rows of data and of notes, or 0 for any number, and what to do in place of more. */
    uint32_t most_rows;
    const char *rows_advice;
};

struct labels {
    const struct file_kind *kind;
    struct row row;
    bool *is_data;   /* for each label */
    bool is_implied; /* the file has no such row */
};

enum row_sort {
    ROW_FILLER, /* blank, a comment, the labels again, or a line of dashes below them */
    ROW_NOTES,  /* it has text, but every cell of data is empty */
    ROW_DATA,   /* though it may well be faulty */
    ROW_HASHED  /* whole data, but it starts with "#" as a comment does */
};

/* Sets `is_data` from `row`. */
void labels_mark(struct labels *labels);
void labels_free(struct labels *labels);

/* The first column that holds data. */
size_t labels_first_data(const struct labels *labels);

/* Whether every data column has a value, if the row is read `shift` columns further to the
 * right. */
bool labels_fit(const struct labels *labels, const struct row *row, size_t shift);

/* labels_fit lets a faulty row through, so that reading it can name the fault. This is for a row
 * that is more likely a title or a remark, and tells whether it could be read as it stands. */
bool labels_fit_exactly(const struct labels *labels, const struct row *row);

enum row_sort labels_sort_row(const struct labels *labels, const struct row *row);

/* Whether a field past the last label is a number that has slipped out of its cell, as in 1,000,5.
 * A formula's result differs in that it has a column of its own: the row of labels has an empty
 * field for it, or the row has one in front of it. */
bool labels_number_has_slipped(const struct labels *labels, const struct row *row, size_t column);

/* Whether the row starts with a spreadsheet's error by name, such as #N/A, which is no comment. */
bool labels_is_failed_cell(const struct row *row);

/* R's write.table puts a name in front of each row, but no label above the names, and the empty
 * label above pandas' index is lost between spaces. This tells whether `row` can be read as such a
 * name and then data. */
bool labels_allow_row_name(const struct labels *labels, const struct row *row);

/* Whether `row` must be read as having a name in front that no label stands above. */
bool labels_need_row_name(const struct labels *labels, const struct row *row,
                          bool is_between_spaces);
