/* Forced results and turns in a plain game. Every move there leads to a pile's opening, so one
 * number for each pile is enough. */
#ifndef BALLTAB_VALUES_PLAIN_H
#define BALLTAB_VALUES_PLAIN_H

#include "base/progress.h"
#include "game/game.h"

/* Each fills the values of the piles up to `last`, which the game must reach, or returns false if
 * memory runs out. */
bool plain_fill_forced(int32_t *values, const struct game *game, uint32_t last,
                       const struct progress *progress);
bool plain_fill_turns(int32_t *values, const struct game *game, uint32_t last,
                      const struct progress *progress);

#endif
