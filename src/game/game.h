/* The rules of a game: which takes are legal, and where they lead. */
#ifndef BALLTAB_GAME_GAME_H
#define BALLTAB_GAME_GAME_H

#include "game/rule.h"
#include "game/takes.h"

/* Starts zeroed, and ends with game_free whatever happened. */
struct game {
    struct takes takes;
    struct rule rule;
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

/* Completes the game from its options. What a file gives, the takes or the takes and a listed rule,
 * must be in `game` already, and not among the options. */
bool game_define(struct game *game, const struct game_options *options, struct error *error);
void game_free(struct game *game);

/* Whether piles up to `balls` are free of overflow. Nothing below may be asked of a larger one. */
bool game_admits(const struct game *game, uint32_t balls, struct error *error);

/* From the smallest allowed take to the largest, which may be ENDLESS. */
struct range game_take_range(const struct game *game);

/* The opponent's limit after `take`, which must be allowed; at most `left`. */
static inline uint32_t game_next_limit(const struct game *game, uint32_t take, uint32_t left) {
    size_t place = game->rule.kind == RULE_LISTED ? rule_place(&game->rule, take) : 0;
    return rule_limit_from(&game->rule, &place, take, left);
}

static inline uint32_t game_opening_limit(const struct game *game, uint32_t balls) {
    return expr_limit(&game->opening, 0, balls);
}

static inline bool game_can_move(const struct game *game, uint64_t balls, uint64_t limit) {
    const uint32_t smallest = takes_smallest(&game->takes);
    return smallest <= balls && smallest <= limit;
}

#endif
