/* Rows that have only a note, and whole rows that start with "#". What either means depends on the
 * rows around it. */
#pragma once

#include "read/csv/labels.h"

struct reader;

struct note_row {
    uint64_t line;
    uint64_t columns; /* a bit for each that has a note */
    uint32_t blanks;  /* the blank rows between it and the data; 0 if it is among the data */
    bool has_words;
    bool could_hide_data; /* by slips.h */
};

/* Starts zeroed but for `follows_row`, and goes to odd_rows_free. */
struct odd_rows {
    uint64_t plain_line;  /* the first row of data that does not start with "#", or 0 */
    uint64_t hashed_line; /* the first that does, or 0 */
    uint64_t ever_bare;   /* a bit for each column in which some row of data has no note */

    uint32_t blanks;       /* the blank rows since the last row of data */
    bool follows_row;      /* there has been none since the last labels, notes or data */
    bool is_single_spaced; /* some two of those have had no blank row between them */

    struct note_row *note_rows;
    size_t note_count;
    size_t note_capacity;
    size_t notes_above; /* how many of them stand above the last row of data */
};

void odd_rows_free(struct odd_rows *odd);

/* The reader calls one of these for each row that is blank, has only a note, or is data. */
void odd_rows_add_blank(struct odd_rows *odd);
bool odd_rows_admit_note(struct reader *reader, struct error *error);
bool odd_rows_admit_data(struct reader *reader, bool is_hashed, struct error *error);

/* At the end of the file, this warns of the rows that were passed over, or refuses one. */
bool odd_rows_finish(const struct reader *reader, struct error *error);
