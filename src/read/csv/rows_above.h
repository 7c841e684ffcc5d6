/* The rows above a file's labels, which are passed over as titles and so must not be data. */
#pragma once

#include "read/csv/search.h"

/* Refuses a row that fits the labels which the search has found below it, and sets `*line` to that
 * row's. The head must still hold those rows. */
bool rows_above_admit(const struct attempt *found, struct head *head, uint64_t *line,
                      struct error *error);
