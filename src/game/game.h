/* The rules of a game: which takes are legal, and where they lead. */
#pragma once

#include "game/growth.h"
#include "game/rule.h"
#include "game/takes.h"

/* Starts zeroed, and ends with game_free whatever happened. */
struct game {
    struct takes takes;
    struct rule rule;
    struct expr opening;
    bool misere;
    bool has_takes_file;
    /* Whether some limit may forbid a take that fits the pile, and whether one that the rule gives
     * may. Each is true in case of doubt. */
    bool has_limits;
    bool rule_binds;
    struct growth growth; /* zeroed unless every size is allowed */
    bool opening_fits_every_pile;
};

/* The game as the user spelled it; NULL asks for the default. */
struct game_options {
    const char *rule;
    const char *opening;
    const char *takes;
    bool misere;
    const char *condition;
    enum expr_origin origin;
};

/* Completes the game from its options. What a file gives, the list of takes or the takes and a
 * listed rule, must be in `game` already, and not among the options. */
bool game_define(struct game *game, const struct game_options *options, struct error *error);
void game_free(struct game *game);

/* Whether piles up to `balls` are free of overflow. This is quick, and solves nothing. */
bool game_admits(const struct game *game, uint32_t balls, struct error *error);

/* Admits these piles, and works out the takes that they can use. Of a larger pile, neither a limit
 * nor a move may be asked. */
bool game_reach(struct game *game, uint32_t balls, const struct progress *progress,
                struct error *error);

/* In a plain game no limit ever binds, or else the rule does not read `take` and the opening is the
 * rule's own limit. Every position that play can reach then has the moves of a pile's opening, so
 * the pile alone says everything. */
bool game_is_plain(const struct game *game);

/* Whether the opening's limit may forbid a take that fits the pile. It is true in case of doubt. */
bool game_opening_binds(const struct game *game);

/* In a monotone game every size is allowed, and the rule reads `take` alone and provably never
 * falls as `take` grows. */
bool game_is_monotone(const struct game *game);

/* How a refusal explains what a plain game is. */
#define PLAIN_GAME                                                                                 \
    "a plain game (the limits provably never forbid a take, or the rule does not use take and "    \
    "also gives the opening)"

/* An upper bound on the limits that the rule can give while the piles go up to `balls`. It is at
 * most `balls`, and the rule need not reach it. */
uint32_t game_largest_limit(const struct game *game, uint32_t balls);

/* If the rule is a constant or is no limit at all, the most that it and the list of takes let a
 * player take, which may be ENDLESS. Under any other rule this is -1. */
int64_t game_fixed_limit(const struct game *game);

/* A subtraction game is plain, and has no limit or a constant one, and one fixed set of takes. So
 * every pile has the same takes, as far as they fit. */
bool game_is_subtraction(const struct game *game);

/* Whether the game is plain, with every size allowed and no limit. */
bool game_is_nim(const struct game *game);

/* Where the opening's limit can lie for all piles from `balls` on, before it is held to
 * the pile. */
struct range game_opening_range(const struct game *game, uint64_t balls);

/* An upper bound on every limit that play can give, which may be ENDLESS. If the opener can never
 * move, nobody can, and this is 0. */
int64_t game_limit_in_play(const struct game *game);

/* Whether expr_wide_value is exact for the openings of these piles, which may be past a table's. */
bool game_opening_fits(const struct game *game, uint64_t first, uint64_t last);

/* The opening's limit for such a pile, or the reason why it cannot be worked out. */
bool game_wide_opening(const struct game *game, uint64_t balls, uint64_t *limit,
                       struct error *error);

/* Every take lies in this range, whose end may be ENDLESS. */
struct range game_take_range(const struct game *game);

/* The opponent's limit after `take`, which must be allowed; at most `left`. */
static inline uint32_t game_next_limit(const struct game *game, uint32_t take, uint32_t left) {
    size_t place = game->rule.kind == RULE_LISTED ? rule_place(&game->rule, take) : 0;
    return rule_limit_from(&game->rule, &place, take, left);
}

static inline uint32_t game_opening_limit(const struct game *game, uint32_t balls) {
    return expr_limit(&game->opening, 0, balls);
}

/* Without one fixed set of takes, the game must reach the pile. */
static inline bool game_can_move(const struct game *game, uint64_t balls, uint64_t limit) {
    const struct runs *const fixed = takes_fixed(&game->takes);
    return fixed != NULL ? runs_smallest(fixed) <= held_to(min_u64(balls, limit), MAX_BALLS)
                         : takes_first_above(&game->takes, (uint32_t)balls,
                                             held_to(limit, MAX_BALLS), 0) != 0;
}
