/* A pile in four numbers: the columns that follow `balls` in a summary. */
#pragma once

#include "solve/table.h"

enum summary_column {
    SUMMARY_SMALLEST_WINNING_TAKE,
    SUMMARY_OPENING_LIMIT,
    SUMMARY_OPENING_WINS,
    SUMMARY_OPENING_TAKE,
    SUMMARY_COLUMNS
};

extern const char *const summary_labels[SUMMARY_COLUMNS];

struct summary {
    uint32_t values[SUMMARY_COLUMNS];
};
struct summary summary_of(const struct table *table, uint32_t balls);
