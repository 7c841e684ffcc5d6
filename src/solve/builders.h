/* The ways to fill a table. All give the same table, bottom-up; they differ in the games that they
 * suit and in their speed. table.c lists them, and picks the first that suits the game. */
#pragma once

#include "solve/table.h"

struct builder {
    /* Whether the builder is right, and worth using, for this fixed set of takes and the piles up
     * to `balls`. It is NULL for the two builders that need no such set. */
    bool (*suits)(const struct game *game, const struct runs *runs, uint32_t balls);

    /* Fills the piles from `first`, which is at least 1, to the table's last. They are zeroed, and
     * the piles below are complete, perhaps by another builder. */
    void (*fill)(struct table *table, uint32_t first, const struct progress *progress);

    /* As table_next_winning_take. */
    uint32_t (*next_take)(const struct table *table, uint32_t balls, uint32_t limit,
                          uint32_t previous);
};

extern const struct builder stack_builder;
extern const struct builder parity_builder;
extern const struct builder sieve_builder;
extern const struct builder leap_builder;
extern const struct builder general_builder;

/* The last two call this for each pile, before its row is used. */
static inline void table_note_first_take(const struct table *table, uint32_t balls) {
    if (table->first_takes != NULL) {
        table->first_takes[balls] = takes_first(&table->game->takes, balls);
    }
}

/* The sieve fills this many piles at a time, so that they stay in the processor's cache. */
enum { SIEVE_BLOCK = 1 << 15 };

/* A `next_take` that is right for every game: it tries each allowed take after `previous`. */
uint32_t general_next_take(const struct table *table, uint32_t balls, uint32_t limit,
                           uint32_t previous);
