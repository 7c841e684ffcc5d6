/* Finds a CSV file's labels and its delimiter, from its first lines. */
#pragma once

#include "base/bits.h"
#include "read/csv/parser.h"

enum { MAX_HEAD_LINES = 1024 };

/* What the head of a file looks like under one delimiter. Every line is counted from 1, and is 0 if
 * there is no such line. */
struct attempt {
    struct delimiter delimiter;
    bool is_usual; /* unlike a bar or a space, this delimiter is rare in titles */

    struct labels labels; /* its row is empty if nothing passed as labels */
    bool is_sure;         /* no title reads like these labels, under this usual delimiter */
    bool has_columns;     /* the labels head several columns, so a sort could have moved them */
    uint64_t line_below;  /* where the rows below the labels start */
    uint64_t rows_above;  /* how many rows come before those */
    uint64_t data_line;   /* the first row of data */
    size_t faulty_width;  /* the most fields of any faulty row below the labels, or 0 */
    bool has_hashed_row;  /* one that was passed over, but is data if no other row is */

    /* A bit for each line that was taken for the labels, if only for a while. A comment counts only
     * if it is sure. */
    uint64_t label_lines[MAX_HEAD_LINES / WORD_BITS + 1];

    bool has_row_names;     /* the first label is empty, and the first row has a name below it */
    uint64_t numbers_above; /* a row above the labels that looks like data */
    const char *lack;       /* why a row came close to being the labels and no more, or NULL */
    uint64_t lack_line;

    /* The first row that would pass as labels but for invisible characters, and a label with one.
     */
    uint64_t spoiled_line;
    struct excerpt spoiled_label;
};

/* The messages for a row of numbers above a column that has no label, and above labels. */
extern const char several_numbers[];
extern const char numbers_above_labels[];

static inline bool attempt_has_labels(const struct attempt *attempt) {
    return attempt->labels.row.count > 0;
}

/* Whatever follows certain labels has to be data. Others may turn out to be a title. */
static inline bool attempt_is_certain(const struct attempt *attempt) {
    return attempt->is_sure && !row_is_comment(&attempt->labels.row);
}

/* Seeks labels among the rows that start on the lines from `first` to `last`, which is at most
 * MAX_HEAD_LINES, and stops at the first row of data. The attempt must be zeroed, but for its
 * delimiter and the kind of its labels. The caller ends with labels_free. */
bool attempt_labels(struct attempt *attempt, struct head *head, uint64_t first, uint64_t last,
                    struct error *error);

/* Is called as attempt_labels is, but seeks a column of numbers that has no label. Only a lone
 * number is a sure sign of that, and sets `data_line`. But the column starts at an earlier number
 * with a note, if there is one, and then has the delimiter that stands before that note. */
bool attempt_bare_column(struct attempt *attempt, struct head *head, uint64_t first, uint64_t last,
                         struct error *error);

/* Sets `found` to the attempt that explains the head best. Free its labels in any case. A failure
 * sets `*line` to the line that its message is about, or to 0 if it is about the whole file. */
bool search_labels(struct attempt *found, struct head *head, const struct file_kind *kind,
                   uint64_t *line, struct error *error);
