/* The legal moves of a position, smallest take first:
 *
 *     struct move move;
 *     for (struct moves moves = moves_of(game, balls, limit); moves_next(&moves, &move);) {
 */
#pragma once

#include "game/game.h"

/* A take, and the position that it leaves to the opponent. */
struct move {
    uint32_t take;
    uint32_t left;
    uint32_t limit;
};

/* Where a walk over the moves stands. */
struct moves {
    const struct game *game;
    uint32_t balls;
    struct take_walk takes;
    size_t place; /* in the rule */
};

/* The moves whose take is larger than `above`. The game must reach `balls`; any limit is valid. */
static inline struct moves moves_above(const struct game *game, uint32_t balls, uint32_t limit,
                                       uint32_t above) {
    return (struct moves){game, balls, takes_above(&game->takes, balls, limit, above),
                          above > 0 ? rule_place(&game->rule, above) : 0};
}

static inline struct moves moves_of(const struct game *game, uint32_t balls, uint32_t limit) {
    return moves_above(game, balls, limit, 0);
}

/* Returns false after the last move, and must then not be called again. */
static inline bool moves_next(struct moves *moves, struct move *move) {
    const uint32_t take = takes_next(&moves->takes);
    if (take == 0) {
        return false;
    }
    const uint32_t left = moves->balls - take;
    *move =
        (struct move){take, left, rule_limit_from(&moves->game->rule, &moves->place, take, left)};
    return true;
}
