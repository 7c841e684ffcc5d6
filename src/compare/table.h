/* Compares the claims of a table file with the game, for `verify`. */
#pragma once

#include "compare/coverage.h"
#include "read/table_file.h"

/* Every difference, missing pile and unchecked column is counted, but only this many of each are
 * kept. */
enum { MAX_KEPT = 10 };

struct unchecked_column {
    size_t column;
    struct excerpt label; /* empty if it has none */
};

/* A cell of the file, and what the game has in its place. */
struct difference {
    struct claim claim;
    int64_t truth;
};

struct table_comparison {
    struct game *game;
    const struct progress *progress;

    uint64_t cells;
    struct coverage piles;
    struct coverage limits;
    uint64_t differences; /* among the cells */
    uint64_t missing;     /* required piles */
    struct difference first_differences[MAX_KEPT];
    uint32_t first_missing[MAX_KEPT];
    bool fits_takes; /* every cell so far is what a grid of --value take would hold */
    bool differs_in_two_columns;
    size_t unchecked;
    struct unchecked_column first_unchecked[MAX_KEPT];

    uint32_t required;        /* so many piles from 0 on must each have a row */
    uint32_t largest_claimed; /* of the piles that have a cell */

    struct table table;
    struct cells values[VALUE_COUNT]; /* by pile, of those values that the file has */
    bool has_value[VALUE_COUNT];
    uint32_t admitted; /* piles up to here are known not to overflow */
    struct claim *queue;
    size_t queued;
    size_t queue_capacity;
};

/* The game must outlive the comparison, which ends with table_comparison_free. */
struct table_comparison table_comparison_start(struct game *game, const struct progress *progress);

/* Makes each missing pile up to `balls` a difference. */
void table_comparison_require(struct table_comparison *comparison, uint32_t balls);

/* For table_file_read. The results are complete only after table_comparison_finish. */
struct table_listener table_comparison_listener(struct table_comparison *comparison);
bool table_comparison_finish(struct table_comparison *comparison, struct error *error);
void table_comparison_free(struct table_comparison *comparison);
