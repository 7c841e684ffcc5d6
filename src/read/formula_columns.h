/* Tells the limits of a table from the results of formulas that were typed into its row of labels.
 * Both are bare numbers, so the cells below them decide. */
#pragma once

#include "read/csv/reader.h"

/* What the cells below one bare number have shown. */
struct column_tally {
    uint64_t number;         /* of the label, or 0 if that is not a whole one */
    uint64_t verdicts;       /* cells that say win or lose */
    uint64_t spared;         /* empty cells whose pile is less than the number, as in a triangle */
    bool has_needed_verdict; /* in a cell that a triangle must fill */
    bool has_other_value;    /* a cell says neither win nor lose, and is not empty */
};

/* Starts zeroed, and ends with formula_columns_free. */
struct formula_columns {
    const struct row *labels;
    size_t balls_column;
    bool *is_formula;             /* for each label */
    struct column_tally *tallies; /* for each label, but only those of formulas are kept up */
    uint64_t rows;                /* how many cells each column has */
};

/* Judges the columns by the first rows, so that the table can still be streamed. The reader must
 * stand at its labels, and stays there. */
bool formula_columns_find(struct formula_columns *columns, struct reader *reader,
                          struct error *error);
void formula_columns_free(struct formula_columns *columns);

/* The first rows can mislead. So the caller counts every row as it reads it, and at the end has the
 * table refused if a column was passed over that should not have been. */
void formula_columns_count(struct formula_columns *columns, const struct row *row);
bool formula_columns_confirm(const struct formula_columns *columns, const struct reader *reader,
                             struct error *error);
