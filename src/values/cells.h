/* One value for each cell (balls, k) of the 2D table, however it is stored. */
#ifndef BALLTAB_VALUES_CELLS_H
#define BALLTAB_VALUES_CELLS_H

#include "solve/table.h"
#include "values/grundy.h"

/* k is the limit, except under VALUE_TAKE, where it is the exact take. */
enum value { VALUE_WIN, VALUE_TAKE, VALUE_FORCED, VALUE_TURNS, VALUE_GRUNDY, VALUE_COUNT };

extern const char *const value_names[VALUE_COUNT];

/* What k is called: "limit" or "take". */
const char *value_axis(enum value value);

/* The largest pile for forced, turns and grundy, which store up to two bytes a cell. */
enum { MAX_STORED_BALLS = 20000 };

/* Starts zeroed, and ends with cells_free. */
struct cells {
    const struct table *table;
    enum value value;
    struct stored_row *rows; /* NULL for the values that need none */
    uint32_t row_count;
    struct grundy by_pile; /* in place of the rows, where only a plain game's openings are wanted */
};

/* As `columns`, no column is wanted, but only each pile's opening. */
enum { OPENINGS_ONLY = 0 };

/* Whether cells_solve would take on this value at this size. */
bool cells_admit(const struct game *game, enum value value, uint32_t balls, uint32_t columns,
                 struct error *error);

/* Works out the columns up to `columns`, and every position that play can reach from them or from
 * an opening. The table must outlive the cells. After the table has grown, this can be called
 * again. */
bool cells_solve(struct cells *cells, const struct table *table, enum value value, uint32_t columns,
                 const struct progress *progress, struct error *error);
void cells_free(struct cells *cells);

/* The value of a pile's opening. It is not for VALUE_TAKE. */
int32_t cells_opening(const struct cells *cells, uint32_t balls);

/* The table must cover `balls`, here and below, and the cell must have been worked out. */
int32_t cells_at(const struct cells *cells, uint32_t balls, uint32_t k);

/* Neighbours in a row with the same value. */
struct run {
    uint32_t length;
    int32_t value;
};

/* The run that starts at `first`, cut off after `last`, which must not be smaller. */
struct run cells_run(const struct cells *cells, uint32_t balls, uint32_t first, uint32_t last);

/* The largest value in columns 1 to `columns`, or of the openings, and at least 0. */
int32_t cells_largest(const struct cells *cells, uint32_t columns);

#endif
