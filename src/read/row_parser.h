/* libcsv under one delimiter: pieces of lines in, whole rows out. */
#ifndef BALLTAB_READ_ROW_PARSER_H
#define BALLTAB_READ_ROW_PARSER_H

#include <csv.h>

#include "base/sink.h"
#include "read/source.h"

struct row {
    uint64_t line;   /* where it starts in the file, from 1 */
    uint64_t number; /* as a spreadsheet counts, from 1 */
    size_t count;    /* of its fields, less the empty ones at the end */

    struct sink text; /* each field and a NUL */
    size_t *starts;
    size_t capacity;
};

/* The field without quotes and outer spaces; "" past the last. */
static inline const char *row_field(const struct row *row, size_t column) {
    return column < row->count ? row->text.bytes + row->starts[column] : "";
}

void row_free(struct row *row);

/* The one flaw that a wrong delimiter can cause in a sound file. */
extern const char stray_quote[];

struct row_parser {
    struct row row;
    bool has_row;     /* the last piece completed the row */
    const char *flaw; /* what is wrong with the row, or NULL */
    char delimiter;
    struct csv_parser csv;
};

void row_parser_start(struct row_parser *parser, char delimiter);

/* Takes a piece of line `line`; an empty piece ends the input. After a row or a flaw, the next
 * piece starts a new row. */
void row_parser_feed(struct row_parser *parser, const struct piece *piece, uint64_t line);

void row_parser_free(struct row_parser *parser);

#endif
