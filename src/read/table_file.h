/* A `win` table in any of the three CSV shapes, as a stream of claims about a game. */
#ifndef BALLTAB_READ_TABLE_FILE_H
#define BALLTAB_READ_TABLE_FILE_H

#include "base/progress.h"
#include "read/input.h"
#include "solve/summary.h"

/* What one cell says. */
struct claim {
    uint32_t balls;
    enum summary_column summary; /* SUMMARY_COLUMNS for the verdict on (balls, limit) */
    uint64_t limit;
    uint64_t value;
    uint64_t row;  /* as a spreadsheet counts, from 1 */
    size_t column; /* from 0 */
};

struct table_listener {
    /* A failure ends the reading; its message gets the place in front. */
    bool (*hear_claim)(void *context, const struct claim *claim, struct error *error);
    void (*hear_unread_column)(void *context, const char *label);
    void *context;
};

/* A file without cells is a failure. */
bool table_file_read(const struct input *input, const struct table_listener *listener,
                     const struct progress *progress, struct error *error);

#endif
