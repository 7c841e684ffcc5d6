/* The Grundy value of each pile of a plain game, where the pile alone is the position. A pile's
 * value is the smallest number that is not the value of a pile that it can move to. */
#pragma once

#include "game/game.h"

#define MAX_GRUNDY_BALLS UINT32_C(100000000)

/* Starts zeroed, and ends with grundy_free. */
struct grundy {
    const struct game *game;
    uint32_t balls;   /* the largest pile */
    uint32_t *values; /* for each pile */
    uint32_t largest; /* of the values */
};

/* Solves the piles up to `balls`, which is at most MAX_GRUNDY_BALLS, and keeps those of an earlier
 * call. The game must be plain, in normal play and ready for these piles, as game_reach makes it.
 * It must outlive the values. */
void grundy_solve(struct grundy *grundy, const struct game *game, uint32_t balls,
                  const struct progress *progress);
void grundy_free(struct grundy *grundy);
