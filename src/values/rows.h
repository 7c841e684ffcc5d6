/* The two ways to fill the rows of a forced, turns or Grundy table. For cells.c. */
#ifndef BALLTAB_VALUES_ROWS_H
#define BALLTAB_VALUES_ROWS_H

#include "values/cells.h"

/* How far the rows have to go. */
struct row_width {
    uint32_t limit;
    bool to_opening; /* also as far as each pile's opening, where that is further */
};

static inline uint32_t row_width_at(struct row_width width, const struct game *game,
                                    uint32_t balls) {
    return max_u32(min_u32(width.limit, balls),
                   width.to_opening ? game_opening_limit(game, balls) : 0);
}

/* Each fills the cells' rows, which must be started, or returns false if memory runs out. The first
 * is right for every game, and tries every move. The second is for monotone games, and its time
 * goes with the number of steps. */
bool rows_fill_by_moves(struct cells *cells, struct row_width width,
                        const struct progress *progress);
bool rows_fill_by_changes(struct cells *cells, struct row_width width,
                          const struct progress *progress);

#endif
