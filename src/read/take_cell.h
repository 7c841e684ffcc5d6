/* What rule files and takes files share: a cell that holds a take. */
#ifndef BALLTAB_READ_TAKE_CELL_H
#define BALLTAB_READ_TAKE_CELL_H

#include "read/csv/reader.h"

/* Reads a cell of the reader's current row. */
bool take_cell_read(const struct reader *reader, size_t column, uint32_t *take,
                    struct error *error);

#endif
