/* The ways to work out forced, turns and Grundy values. Where there are several, all give the same
 * values. cells.c, plain.c and grundy.c pick the quickest that suits the game. */
#pragma once

#include "values/cells.h"

/* In a plain game every move leads to a pile's opening, so one number for each pile is enough. The
 * game must reach the last pile. */

/* Fills the forced results or the turns of the piles up to `last`. */
void plain_fill(int32_t *values, enum value kind, const struct game *game, uint32_t last,
                const struct progress *progress);

/* Fills any of the three values from the pile `first` on, by trying every move. This is right for
 * every plain game, and so is the last choice. Returns the largest of the new values, or 0. */
uint32_t plain_fill_by_moves(int32_t *values, enum value kind, const struct game *game,
                             uint32_t first, uint32_t last, const struct progress *progress);

/* These need one fixed set of takes. Each fills the piles from `first` on, and raises `largest`. */
void grundy_fill_by_parity(struct grundy *grundy, const struct runs *runs, uint32_t first,
                           const struct progress *progress);
void grundy_fill_by_marks(struct grundy *grundy, const struct runs *runs, uint32_t first,
                          const struct progress *progress);
void grundy_fill_by_windows(struct grundy *grundy, const struct runs *runs, uint32_t first,
                            const struct progress *progress);

/* Any other game needs a row for each pile. This is how far the rows have to go. */
struct row_width {
    uint32_t limit;
    bool to_opening; /* also as far as each pile's opening, where that is further */
};

static inline uint32_t row_width_at(struct row_width width, const struct game *game,
                                    uint32_t balls) {
    return max_u32(min_u32(width.limit, balls),
                   width.to_opening ? game_opening_limit(game, balls) : 0);
}

/* Each fills the cells' rows, which must be started. The first is right for every game, and tries
 * every move. The second is for monotone games, and its time goes with the number of steps. */
void rows_fill_by_moves(struct cells *cells, struct row_width width,
                        const struct progress *progress);
void rows_fill_by_changes(struct cells *cells, struct row_width width,
                          const struct progress *progress);
