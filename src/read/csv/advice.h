/* The rows in which spaces or tabs may be the cause of a fault. A fault can show many rows later,
 * so their lines are kept. */
#pragma once

#include "read/csv/labels.h"

struct line_run {
    uint64_t first;
    uint64_t last;
};

/* Starts zeroed, and goes to advice_free. */
struct advice {
    struct line_run *runs; /* of a table, which is streamed, only the first and the latest */
    size_t count;
    size_t capacity;
};

void advice_free(struct advice *advice);

/* The lines must rise. */
void advice_note_line(struct advice *advice, const struct labels *labels, uint64_t line);

/* If the row on this line calls for it, this adds to its fault what the cause may be. */
void advice_add(const struct advice *advice, const struct labels *labels, uint64_t line,
                struct error *error);
