/* One value for each cell (balls, k) of the 2D table, however it is stored. */
#pragma once

#include "game/moves.h"
#include "solve/table.h"
#include "values/grundy.h"
#include "values/steps.h"
#include "values/value.h"

extern const char *const value_names[VALUE_COUNT];

/* What k is called: "limit" or "take". */
const char *value_axis(enum value value);

/* The largest pile for forced, turns and Grundy values where the work goes with the piles, and
 * where it can go with their square. */
enum { MAX_ANALYSED_BALLS = 1000000, MAX_QUADRATIC_BALLS = 20000 };

/* Starts zeroed, and ends with cells_free. Who wins, and which take wins, come from the table. */
struct cells {
    const struct table *table;
    enum value value;
    struct steps rows;
    const int32_t *by_pile; /* in a plain game, the value of each pile's opening; otherwise NULL */
    int32_t *owned;         /* `by_pile` is one of these two */
    struct grundy grundy;
};

/* As `columns`, no column is wanted, but only each pile's opening. */
enum { OPENINGS_ONLY = 0 };

/* The largest pile for which this game's forced, turns or Grundy values are worked out. */
uint32_t cells_most_balls(const struct game *game, enum value value, uint32_t columns);

/* Whether cells_solve can take on this value at this size. */
bool cells_admit(const struct game *game, enum value value, uint32_t balls, uint32_t columns,
                 struct error *error);

/* Works out the columns up to `columns`, or the openings, and every position that a move can lead
 * to. They must have been admitted, and the table must outlive them. After the table has grown,
 * this can be called again. */
void cells_solve(struct cells *cells, const struct table *table, enum value value, uint32_t columns,
                 const struct progress *progress);

/* The same for only the positions that a move can lead to, of forced, turns or Grundy values. */
void cells_solve_moves(struct cells *cells, const struct table *table, enum value value,
                       const struct progress *progress);

void cells_free(struct cells *cells);

/* The value of a pile's opening. It is not for VALUE_TAKE. */
int32_t cells_opening(const struct cells *cells, uint32_t balls);

/* The table must cover `balls`, here and below, and the cell must have been worked out. */
int32_t cells_at(const struct cells *cells, uint32_t balls, uint32_t k);

/* The forced, turns or Grundy value of the position that a move leaves. */
static inline int32_t cells_after(const struct cells *cells, struct move move) {
    return cells->by_pile != NULL ? cells->by_pile[move.left]
                                  : steps_at(&cells->rows, move.left, move.limit);
}

/* Neighbours in a row with the same value. */
struct cell_run {
    uint32_t length;
    int32_t value;
};

/* The run that starts at `first`, cut off after `last`, which must not be smaller. */
struct cell_run cells_run(const struct cells *cells, uint32_t balls, uint32_t first, uint32_t last);

/* The largest value in columns 1 to `columns`, or of the openings, and at least 0. */
int32_t cells_largest(const struct cells *cells, uint32_t columns);
