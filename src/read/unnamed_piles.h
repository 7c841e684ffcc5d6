/* In a table without the label `balls`, the piles are the unnamed index of pandas. But that index
 * may only count the rows, while the piles stand beside it under a name such as `n`. */
#pragma once

#include "read/csv/reader.h"
#include "read/table_labels.h"

/* The first column of notes between the index and the claims that starts with a whole number. It
 * could be the piles if it rises and falls with the index, and is not just a copy of it. Starts
 * zeroed. */
struct unnamed_piles {
    bool has_started;
    size_t rival;   /* that column, or 0 once there can be none */
    bool differs;   /* from the index, in some row */
    uint64_t index; /* these two are of the row before */
    uint64_t number;
};

/* Is called at each row of data, whose index is `balls`. */
void unnamed_piles_watch(struct unnamed_piles *piles, const struct reader *reader,
                         const struct subject *subjects, uint64_t balls);

/* After the last row, this refuses the table if either column could be the piles. */
bool unnamed_piles_confirm(const struct unnamed_piles *piles, const struct reader *reader,
                           struct error *error);
