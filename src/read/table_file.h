/* A table in any of the CSV shapes, as a stream of claims about a game. */
#pragma once

#include "io/input.h"
#include "read/table_labels.h"

/* What one cell says. */
struct claim {
    struct subject subject;
    int64_t value;
    uint64_t row;    /* as a spreadsheet counts, from 1 */
    uint32_t column; /* from 0 */
    uint32_t balls;
};

struct table_listener {
    /* Receives the claims in the file's order. A failure ends the reading, and its message gets the
     * place in front. */
    bool (*receive)(void *context, const struct claim *claim, struct error *error);
    /* Is told of the pile of each row, which in a triangle may have no claims. */
    void (*receive_pile)(void *context, uint32_t balls);
    /* Is told at the end of each column that was passed over. Its label may be empty. */
    void (*receive_unchecked)(void *context, size_t column, const char *label);
    void *context;
};

/* A file without cells is a failure. */
bool table_file_read(const struct input *input, const struct table_listener *listener,
                     const struct progress *progress, struct error *error);
