/* The forced, turns and Grundy tables, which need more than one number a row. For cells.c. */
#ifndef BALLTAB_VALUES_STORED_ROWS_H
#define BALLTAB_VALUES_STORED_ROWS_H

#include "values/cells.h"

/* The values for limits 0 to `last`. Every larger limit has the value of `last`. */
struct stored_row {
    int16_t *values;
    uint32_t last;
};

static inline int16_t stored_row_at(const struct stored_row *row, uint32_t limit) {
    return row->values[limit < row->last ? limit : row->last];
}

/* Fills a zeroed row for each pile of the table, as far as `columns` and as far as the rule or the
 * opening can make a limit. The last row is filled whole. Returns false if memory runs out. */
bool stored_rows_fill(struct stored_row *rows, const struct table *table, enum value value,
                      uint32_t columns, const struct progress *progress);

#endif
