/* The terms of a ladder, straight from the rule, whatever terms a pattern has worked out. */
#pragma once

#include "pattern/pattern.h"

/* All that follows needs such a game, but for ladder_cycle. */
static inline bool game_has_ladder(const struct game *game) {
    return game->growth.is_gentle || game->growth.has_affine;
}

/* The rule's limit for a pile. */
static inline uint64_t ladder_limit(const struct game *game, uint64_t balls) {
    return growth_limit(&game->growth, &game->rule.expr, balls);
}

/* In normal play the ladder starts with all the piles from 0 to the last that allows no take, and
 * in misere play with the pile after those. */
uint64_t ladder_last_stuck_pile(const struct game *game);
bool ladder_is_endless(const struct game *game);

/* This is 0 if the ladder ends. A term past MAX_PILE comes out as some number past it. */
uint64_t ladder_next_term(const struct game *game, uint64_t term);

/* What the next term would be if the limit had its affine form at every pile. That form must rise
 * more slowly than the pile. */
uint64_t ladder_next_term_by_affine(const struct game *game, uint64_t term);

/* If the limit stops rising at K, this has the period K + 1, and a pile from which the limit is K.
 * Otherwise the period is 0. */
struct cycle ladder_cycle(const struct game *game);

/* Of a ladder that was proved: its smallest term from `balls` on, or UINT64_MAX if it has none up
 * to its last pile. */
uint64_t ladder_term_from(const struct pattern *ladder, uint64_t balls);
