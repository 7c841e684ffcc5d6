/* The one CSV reader, in three stages. text.h turns bytes into lines, search.h finds the labels and
 * the delimiter in the head of the file, and one parser then streams the rows below them. Each
 * goes through sorting.h before anything looks at it. The reader's messages name the file and the
 * line. */
#pragma once

#include "io/input.h"
#include "read/csv/advice.h"
#include "read/csv/odd_rows.h"
#include "read/csv/search.h"
#include "read/csv/spacing.h"

#define REMARK_ADVICE "If this line is a remark, start it with '#'."

/* What the rows of data so far say about row names that have no label and no quotes. */
struct row_names {
    bool are_ruled_out;
    bool has_field_past_labels;
    bool could_change_data; /* in a row that is lined up with tabs, they do not */
};

/* Must not move in memory. */
struct reader {
    const struct input *input;
    struct labels labels;
    const struct row *row; /* the current one; NULL after the last */

    struct head head;
    struct row_parser parser;
    uint64_t rows;      /* of data and of notes, so far */
    bool has_plain_row; /* one of data that does not start with "#", as seen ahead */
    struct row_names row_names;
    struct advice advice;
    struct odd_rows odd_rows;
    struct spacing spacing;
};

/* Reads up to the labels. Call reader_free in any case. The input must outlive the reader. */
bool reader_open(struct reader *reader, const struct input *input, const struct file_kind *kind,
                 struct error *error);
void reader_free(struct reader *reader);

/* Shows `look` the rows of data or notes in about the first megabyte below the labels, which
 * reader_next then gives as if they had not been seen. `look` returns whether to go on. It must
 * come before the first reader_next. */
bool reader_look_ahead(struct reader *reader, bool (*look)(void *context, const struct row *row),
                       void *context, struct error *error);

/* Moves to the next row of data. It must not be called once `row` is NULL. */
bool reader_next(struct reader *reader, struct error *error);

/* Refuses a file between spaces whose columns are unclear. It comes after the last row and after
 * the caller's own checks, since those can name a fault more exactly. */
bool reader_confirm(const struct reader *reader, struct error *error);

/* Reads a cell of the current row as a whole number up to `most`. */
bool reader_number(const struct reader *reader, size_t column, uint64_t most, uint64_t *value,
                   struct error *error);

/* Finds the column of a label that the file is known to have, and refuses a second one. */
bool reader_find_column(const struct reader *reader, const char *label, size_t *column,
                        struct error *error);

/* Puts the file and the line in front of a message. */
void reader_name_line(const struct reader *reader, uint64_t line, struct error *error);

/* These put the place in front of the message, add what advice the row calls for, and return
 * false. */
bool reader_fail_at_line(const struct reader *reader, uint64_t line, struct error *error);
bool reader_fail_at_cell(const struct reader *reader, size_t column, struct error *error);
