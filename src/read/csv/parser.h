/* libcsv under one delimiter: lines in, rows out. */
#pragma once

#include <csv.h>

#include "read/csv/head.h"
#include "read/csv/sorting.h"

struct delimiter {
    char character;
    bool is_padded; /* several in a row count as one, as between aligned columns */
};

/* The message for a misplaced quote. Unlike other flaws, a wrong delimiter can cause it. */
extern const char stray_quote[];

struct row_parser {
    struct row row;
    const char *line; /* the row's last line, until another is read */
    bool has_ended;   /* there was no further row */

    struct delimiter delimiter;
    const struct labels *labels; /* as row_parser_next was given them */
    bool is_complete;            /* libcsv has seen the end of the row */
    struct field field;          /* what is known of the one that libcsv is in */
    struct csv_parser csv;
};

void row_parser_start(struct row_parser *parser, struct delimiter delimiter);
void row_parser_free(struct row_parser *parser);

/* Reads the next row, which may have a flaw; only a failure to read a line is a failure here. A
 * line of comment whose quotes do not pair up comes out as a blank row. The labels, which may be
 * NULL, tell such a line from a row of data that starts with "#", and where a comment can end a
 * row. */
bool row_parser_next(struct row_parser *parser, struct head *head, const struct labels *labels,
                     struct error *error);

/* Splits one line, which ends with its LF, as if it had no quotes. The row goes to row_free. */
struct row row_parse_alone(const char *line, struct delimiter delimiter);
