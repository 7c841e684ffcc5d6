/* One game, solved both by balltab and by the reference. */
#pragma once

#include "reference/reference.h"
#include "solve/table.h"

struct trial {
    uint64_t seed;
    struct game game;
    struct table table;
    struct reference reference;
};

/* Runs `check` on `count` seeded games, most of up to 40 balls and every 50th of 130 to 200: rules
 * that rise, fall, reach 0 or use `left`; take sets; rule files; normal and misere play. */
void trial_each(uint32_t count, void (*check)(const struct trial *trial));

/* Solves a game with only balltab. Free `game` and `table` afterwards. */
void trial_solve(struct trial *trial, struct game_options options, uint32_t balls);
void trial_free(struct trial *trial);

static inline const char *trial_rule(const struct trial *trial) {
    return trial->game.rule.kind == RULE_LISTED ? "listed" : trial->game.rule.expr.spelling.text;
}

/* Fails the test, and names the game and the position. */
#define assert_at(trial, balls, limit, condition)                                                  \
    assert_quickly(condition, "seed %u, rule %s, position (%u, %u): %s", (unsigned)(trial)->seed,  \
                   trial_rule(trial), balls, limit, #condition)
