/* The rules of a game: which takes are legal, and where they lead. */
#ifndef BALLTAB_GAME_GAME_H
#define BALLTAB_GAME_GAME_H

#include "game/expr.h"
#include "game/takes.h"

/* Starts zeroed, and ends with game_free whatever happened. */
struct game {
    struct takes takes;
    struct expr rule; /* unused if the takes have limits */
    struct expr opening;
    bool misere;
};

/* The game as the user spelled it; NULL asks for the default. */
struct game_options {
    const char *rule;
    const char *opening;
    const char *takes;
    bool misere;
};

/* For a rule file, fill `game->takes` first, and give no rule and no takes. */
bool game_define(struct game *game, const struct game_options *options, struct error *error);
void game_free(struct game *game);

/* Whether piles up to `balls` are free of overflow. Nothing below may be asked of a larger one. */
bool game_admits(const struct game *game, uint32_t balls, struct error *error);

/* Whether a larger take provably never gives a smaller limit, in piles up to `balls`. */
bool game_rule_never_falls(const struct game *game, uint32_t balls);

/* The opponent's limit after an allowed take; at most `left`. */
uint32_t game_next_limit(const struct game *game, uint32_t take, uint32_t left);

static inline uint32_t game_opening_limit(const struct game *game, uint32_t balls) {
    return expr_limit(&game->opening, 0, balls);
}

static inline bool game_can_move(const struct game *game, uint32_t balls, uint32_t limit) {
    const uint32_t smallest = takes_smallest(&game->takes);
    return smallest <= balls && smallest <= limit;
}

/* Walks the legal takes of a position, smallest first:
 *
 *     for (struct move move = game_moves(game, balls, limit, 0); game_next_move(game, &move);)
 */
struct move {
    uint32_t take;
    uint32_t left;
    uint32_t limit; /* the opponent's */

    uint32_t balls;
    uint32_t most;
    size_t range;
};

/* A walk over the takes larger than `above`. */
static inline struct move game_moves(const struct game *game, uint32_t balls, uint32_t limit,
                                     uint32_t above) {
    return (struct move){.take = above,
                         .balls = balls,
                         .most = limit < balls ? limit : balls,
                         .range = above > 0 ? takes_search(&game->takes, above) : 0};
}

static inline uint32_t game_limit_in_range(const struct game *game, const struct take_range *range,
                                           uint32_t take, uint32_t left) {
    if (game->takes.has_limits) {
        return range->limit < left ? range->limit : left;
    }
    return expr_limit(&game->rule, take, left);
}

static inline bool game_next_move(const struct game *game, struct move *move) {
    const struct takes *const takes = &game->takes;
    move->range += move->range < takes->count && move->take >= takes->ranges[move->range].last;
    if (move->range == takes->count) {
        return false;
    }
    const struct take_range *const range = &takes->ranges[move->range];
    move->take = move->take < range->first ? range->first : move->take + 1;
    if (move->take > move->most) {
        return false;
    }
    move->left = move->balls - move->take;
    move->limit = game_limit_in_range(game, range, move->take, move->left);
    return true;
}

#endif
