/* Finds the columns of a grid that stand where a limit belongs, but are not labelled as one. */
#pragma once

#include "read/table_labels.h"

/* Returns, for the caller to free, the limit in whose place each column of notes stands. It is 0
 * for a note that stands in no such place, and for every other column. */
uint64_t *limit_places_find(const struct row *labels, const struct subject *subjects);
