/* libcsv under one delimiter: pieces of lines in, whole rows out. */
#ifndef BALLTAB_READ_CSV_PARSER_H
#define BALLTAB_READ_CSV_PARSER_H

#include <csv.h>

#include "read/csv/row.h"
#include "read/csv/text.h"

/* The one flaw that a wrong delimiter can cause in a sound file. */
extern const char stray_quote[];

/* Must not move in memory. */
struct row_parser {
    struct row row;
    bool has_row;     /* the last piece completed the row */
    const char *flaw; /* what is wrong with the row, or NULL */
    char delimiter;
    bool is_padded; /* several delimiters in a row count as one, as between aligned columns */
    struct csv_parser csv;
};

void row_parser_start(struct row_parser *parser, char delimiter, bool is_padded);

/* Takes a piece of line `line`; an empty piece ends the input. After a row or a flaw, the next
 * piece starts a new row. */
void row_parser_feed(struct row_parser *parser, const struct piece *piece, uint64_t line);

/* Gives up the current row, even inside a quote, and hands it out as a blank one. */
void row_parser_drop(struct row_parser *parser);

void row_parser_free(struct row_parser *parser);

#endif
