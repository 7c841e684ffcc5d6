/* The columns of a table that verify does not check. Some of them could be limits whose labels are
 * spoiled, and to pass over those could pass a wrong table. */
#pragma once

#include "read/csv/reader.h"
#include "read/table_labels.h"

/* Starts zeroed, and ends with unchecked_columns_free. */
struct unchecked_columns {
    const struct subject *subjects;
    uint64_t *places; /* as limit_places_find gives them */
    bool *has_value;  /* for each column so far, whether it has had a value and no label */
    size_t width;

    size_t after_limits; /* the column right after the last limit if it has no label, or else 0 */
    int64_t lead;        /* how many more of its filled cells say who wins than do not */
};

/* Refuses a label that would be known but for an invisible character. The reader must stand at its
 * labels, and their subjects must outlive the columns. */
bool unchecked_columns_start(struct unchecked_columns *columns, const struct reader *reader,
                             const struct subject *subjects, struct error *error);
void unchecked_columns_free(struct unchecked_columns *columns);

/* Refuses the reader's row if it says who wins in a limit's place, and that is not checked. */
bool unchecked_columns_watch(struct unchecked_columns *columns, const struct reader *reader,
                             struct error *error);

/* After the last row, this refuses a last limit that may have lost its label. Totals and other
 * formulas stand there too, so most of the column's filled cells have to say who wins. */
bool unchecked_columns_confirm(const struct unchecked_columns *columns, const struct reader *reader,
                               struct error *error);

/* Whether the column is passed over and deserves a mention, since it has a label or a value. */
bool unchecked_columns_have(const struct unchecked_columns *columns, const struct row *labels,
                            size_t column);
