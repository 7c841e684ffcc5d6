/* Whether the words of a file between spaces can be counted off against its labels. */
#pragma once

#include "read/csv/labels.h"

/* Where a word stands in its line, in characters. `end` is just past it. */
struct span {
    uint32_t start;
    uint32_t end;
};

struct spans {
    struct span *items;
    size_t count;
    size_t capacity;
};

/* How well the rows stand under their labels. A file is as good as its worst row. */
enum alignment { LINED_UP, LINED_UP_WITH_EMPTY_CELLS, RAGGED };

/* Starts zeroed, and goes to spacing_free. Every line is 0 if there is no such row. */
struct spacing {
    const struct labels *labels;
    size_t first_data;   /* the first column of data */
    size_t data_end;     /* the column after the last */
    size_t label_count;  /* less those in a comment */
    size_t label_indent; /* the spaces in front of them */
    struct spans label_spans;
    struct spans word_spans; /* of the current row */
    struct row placed;       /* the values of that row, each under its label */

    enum alignment alignment;
    bool has_padding;      /* some line is indented, or has two spaces in a row */
    bool has_whole_row;    /* some row has all the data that it needs under its labels */
    uint64_t shifted_line; /* the first row in which a counted word is not under its label */
    size_t shifted_column; /* that label */
    uint64_t spare_line;   /* the first uneven row in which a spare number could be data */
    uint64_t index_line;   /* the first row in which it could, after an index that has no label */
};

/* Comes before the first row, once it is settled which columns hold data. The labels must outlive
 * `spacing`. Here and below, `line` is the text from which the row was read. */
void spacing_start(struct spacing *spacing, const struct labels *labels, const char *line);
void spacing_free(struct spacing *spacing);

/* Is called at each row of data or of notes, and returns whether it is uneven. */
bool spacing_watch(struct spacing *spacing, const struct row *row, bool is_notes, const char *line);

/* At the end of the file, this refuses it if the count cannot be trusted, and sets `*line`. */
bool spacing_admit(const struct spacing *spacing, uint64_t *line, struct error *error);

/* What to add to any fault of an uneven row. */
extern const char spacing_advice[];
