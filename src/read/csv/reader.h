/* The one CSV reader. It finds the row of labels, whatever stands above it and whatever the
 * delimiter, and then streams the rows below. Its messages name the file and the line. */
#ifndef BALLTAB_READ_CSV_READER_H
#define BALLTAB_READ_CSV_READER_H

#include "io/input.h"
#include "read/csv/labels.h"
#include "read/csv/parser.h"

enum { MAX_DELIMITERS = 6 };

/* Must not move in memory. */
struct reader {
    const struct input *input;
    struct labels labels;
    const struct row *row; /* the current one; NULL after the last */
    struct source source;

    struct row_parser parsers[MAX_DELIMITERS];
    size_t parser_count;
    struct row_parser *parser; /* the one that found the labels */
    bool is_ahead;             /* it holds a row that reader_next has yet to hand out */
    bool has_ended;

    bool may_have_row_names; /* every row so far allows it */
    bool has_field_past_labels;
    uint32_t warnings;
};

/* Reads up to the labels. Call reader_free in any case. The input must outlive the reader. */
bool reader_open(struct reader *reader, const struct input *input, const struct file_kind *kind,
                 struct error *error);
void reader_free(struct reader *reader);

/* Moves to the next row of data. It must not be called once `row` is NULL. */
bool reader_next(struct reader *reader, struct error *error);

/* Reads a cell of the current row as a whole number up to `most`. */
bool reader_number(const struct reader *reader, size_t column, uint64_t most, uint64_t *value,
                   struct error *error);

/* Reads a cell of the current row as a take. */
bool reader_take(const struct reader *reader, size_t column, uint32_t *take, struct error *error);

/* Finds the column of a label that the file is known to have, and refuses a second one. */
bool reader_find_column(const struct reader *reader, const char *label, size_t *column,
                        struct error *error);

/* These put the place in front of the message, and return false. */
bool reader_fail_at_line(const struct reader *reader, uint64_t line, struct error *error);
bool reader_fail_at_cell(const struct reader *reader, size_t column, struct error *error);

/* Passes a warning about a line on to the input's owner; after the first few, it is silent. */
PRINTF_LIKE(3) void reader_warn(struct reader *reader, uint64_t line, const char *format, ...);

/* For search.c. The first reads a piece of the file. The second feeds it to one parser, and drops a
 * comment whose quotes do not pair up. */
bool reader_read_piece(struct reader *reader, struct piece *piece, struct error *error);
void reader_feed(struct reader *reader, struct row_parser *parser, const struct piece *piece);

#endif
