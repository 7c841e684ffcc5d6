/* In a table without the label `balls`, the piles are the unnamed index of pandas. But that index
 * may only count the rows, while the piles stand beside it under a name such as `n`. */
#pragma once

#include "read/csv/reader.h"
#include "read/table_labels.h"

/* A column of notes could be the piles if it holds whole numbers that keep step with the index,
 * either with it or against it, and is not just a copy of it. */
struct rival {
    size_t column;
    uint64_t number; /* in the row before */
    bool goes_with;
    bool goes_against;
    bool differs; /* from the index, in some row */
};

/* Starts zeroed, and ends with unnamed_piles_free. */
struct unnamed_piles {
    bool has_started;
    uint64_t index;       /* in the row before */
    struct rival *rivals; /* the columns that have kept step so far */
    size_t count;
};

/* Is called at each row of data, whose index is `balls`. */
void unnamed_piles_watch(struct unnamed_piles *piles, const struct reader *reader,
                         const struct subject *subjects, uint64_t balls);

/* After the last row, this refuses the table if another column could be the piles. */
bool unnamed_piles_confirm(const struct unnamed_piles *piles, const struct reader *reader,
                           struct error *error);

void unnamed_piles_free(struct unnamed_piles *piles);
