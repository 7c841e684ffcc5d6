/* The one CSV reader. It finds the row of labels, whatever stands above it and whatever the
 * delimiter, and then streams the rows below. Its messages name the file and the line. */
#ifndef BALLTAB_READ_READER_H
#define BALLTAB_READ_READER_H

#include "read/row_parser.h"

enum { MAX_DELIMITERS = 4 };

/* What a kind of file expects of its labels. */
struct label_test {
    /* Returns whether `row` is the labels. If it only comes close, sets `*lack` to say how. */
    bool (*accepts)(const struct row *row, const char **lack);
    const char *wanted; /* for the message when no row comes close */
};

/* Must not move in memory. */
struct reader {
    const char *name;
    struct row labels;
    const struct row *row; /* the current one; NULL after the last */
    struct source source;

    struct row_parser parsers[MAX_DELIMITERS];
    size_t parser_count;
    struct row_parser *parser; /* the one that found the labels */
};

/* Reads up to the labels. Call reader_free in any case; `file` stays the caller's. */
bool reader_open(struct reader *reader, FILE *file, const char *name, const struct label_test *test,
                 struct error *error);
void reader_free(struct reader *reader);

/* Moves to the next row, past blank ones, comments and repeats of the labels. */
bool reader_next(struct reader *reader, struct error *error);

/* Reads a cell of the current row as a whole number up to `most`. */
bool reader_number(const struct reader *reader, size_t column, uint64_t most, uint64_t *value,
                   struct error *error);

/* These put the place in front of the message, and return false. */
bool reader_fail_at_line(const struct reader *reader, uint64_t line, struct error *error);
bool reader_fail_at_cell(const struct reader *reader, size_t column, struct error *error);

/* What follows `name` in `label`, or NULL if it starts otherwise. Case does not matter, and an
 * underscore in `name` also stands for a space, a hyphen, a dot or nothing. */
const char *label_after(const char *label, const char *name);
bool label_is(const char *label, const char *name);

#endif
