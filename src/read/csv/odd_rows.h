/* Rows that have only a note, and whole rows that start with "#". What either means depends on the
 * rows around it. */
#pragma once

#include "read/csv/labels.h"

struct reader;

struct note_row {
    uint64_t line;
    uint64_t columns; /* a bit for each that has a note */
};

/* Starts zeroed, and goes to odd_rows_free. Each line is 0 if there has been no such row. */
struct odd_rows {
    uint64_t plain_line;  /* the first row of data that does not start with "#" */
    uint64_t hashed_line; /* the first that does */
    uint64_t note_line;   /* the first row with only a note since the last row of data */
    uint64_t ever_bare;   /* a bit for each column in which some row of data has no note */

    /* The rows that have only a note: all that might be refused, or else the first few. */
    struct note_row *note_rows;
    size_t note_count;
    size_t note_capacity;
};

void odd_rows_free(struct odd_rows *odd);

/* The reader calls one of these for each row that has only a note, and for each row of data. */
void odd_rows_add_note(struct odd_rows *odd, const struct labels *labels, const struct row *row);
bool odd_rows_admit_data(struct reader *reader, bool is_hashed, struct error *error);

/* At the end of the file, this warns of the rows that were passed over, or refuses one. */
bool odd_rows_finish(const struct reader *reader, struct error *error);
