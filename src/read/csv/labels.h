/* The row of labels of a file, and which of its columns hold data. */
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

/* Sets `is_data` from `row`. */
void labels_mark(struct labels *labels);
void labels_free(struct labels *labels);

/* The first column that holds data, and the column after the last. */
size_t labels_first_data(const struct labels *labels);
size_t labels_data_end(const struct labels *labels);

/* An index that the reader knows has an empty label, or none in the file. */
static inline bool labels_is_index(const struct labels *labels, size_t column) {
    return column == 0 && *row_field(&labels->row, 0) == '\0';
}

/* Whether every cell of data passes `test`, if the row is read `shift` columns further to the
 * right. */
static inline bool labels_all_data_pass(const struct labels *labels, const struct row *row,
                                        size_t shift, bool (*test)(const char *text)) {
    size_t column = 0;
    while (column < labels->row.count &&
           (!labels->is_data[column] || test(row_field(row, column + shift)))) {
        column++;
    }
    return column == labels->row.count;
}

/* The same, where the test is that the cell is a value in this kind of file. */
bool labels_fit(const struct labels *labels, const struct row *row, size_t shift);

/* R's write.table puts a name in front of each row, but no label above the names, and the empty
 * label above pandas' index is lost between spaces. This tells whether `row` can be read as such a
 * name and then data. */
bool labels_allow_row_name(const struct labels *labels, const struct row *row);

/* Whether `row` must be read as having a name in front that no label stands above. */
bool labels_need_row_name(const struct labels *labels, const struct row *row,
                          bool is_between_spaces);
