/* The win/lose table by balls and limit.
 *
 * A larger limit only adds takes, so a row turns from lost to won at most once: at the pile's
 * smallest winning take. That one number is all that the table stores of a row.
 *
 * Every function that takes `balls` needs a pile that the table covers, from 0 to `table->balls`.
 * Every limit and every take is valid. */
#pragma once

#include "game/game.h"

struct table {
    const struct game *game;
    const struct runs *fixed_takes; /* as takes_fixed gives them */
    const struct builder *builder;
    uint32_t balls; /* the largest pile */

    /* The smallest winning take of each pile under no limit, or 0. Only solve/ reads this. */
    uint32_t *smallest;
    /* Who wins in misere play also depends on whether there is a move at all. If the takes depend
     * on the pile, this keeps what takes_first says of each. In any other game it is NULL. */
    uint32_t *first_takes;
};

/* Solves piles 0 to `balls`, which is at most MAX_BALLS. A table starts zeroed, and a later call
 * for the same game only adds the piles that are missing. The game must outlive the table. This
 * fails only if game_admits does. Call table_free in any case. */
bool table_solve(struct table *table, struct game *game, uint32_t balls,
                 const struct progress *progress, struct error *error);
/* The same for a game that already reaches these piles. */
void table_fill(struct table *table, const struct game *game, uint32_t balls,
                const struct progress *progress);

void table_free(struct table *table);

/* The smallest winning take of a position; 0 if there is none. */
static inline uint32_t table_winning_take(const struct table *table, uint32_t balls,
                                          uint32_t limit) {
    return table->smallest[balls] <= limit ? table->smallest[balls] : 0;
}

/* As takes_first. */
static inline uint32_t table_first_take(const struct table *table, uint32_t balls) {
    return table->first_takes != NULL ? table->first_takes[balls]
                                      : takes_first(&table->game->takes, balls);
}

static inline bool table_wins(const struct table *table, uint32_t balls, uint32_t limit) {
    const bool has_winning_take = table_winning_take(table, balls, limit) != 0;
    if (has_winning_take || !table->game->misere) {
        return has_winning_take;
    }
    return table->first_takes != NULL
               ? table->first_takes[balls] == 0 || table->first_takes[balls] > limit
               : runs_smallest(table->fixed_takes) > min_u32(balls, limit);
}

static inline bool table_opening_wins(const struct table *table, uint32_t balls) {
    return table_wins(table, balls, game_opening_limit(table->game, balls));
}

/* table_winning_take under no limit for every pile in turn, for as long as the table stays. */
const uint32_t *table_smallest_takes(const struct table *table);

/* Whether `take` is allowed, fits the pile and wins. */
bool table_take_wins(const struct table *table, uint32_t balls, uint32_t take);

/* The winning take that follows `previous`, which must win too; 0 after the last. */
uint32_t table_next_winning_take(const struct table *table, uint32_t balls, uint32_t limit,
                                 uint32_t previous);
