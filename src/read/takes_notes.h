/* The notes beside the takes of a takes file, which must not hide a take. */
#pragma once

#include "read/csv/reader.h"

/* Refuses the reader's current row if a note goes on with the list, as in `1, 2 or 3`. The row has
 * its take in `column`. */
bool takes_notes_admit(const struct reader *reader, size_t column, uint32_t take,
                       struct error *error);
