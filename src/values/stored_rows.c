/* Raising the limit by one adds at most one take. So a row is filled from left to right, with a
 * running tally of the takes so far, in constant time a cell and O(N^2) for the table. */
#include "values/stored_rows.h"

#include <stdlib.h>
#include <string.h>

#include "game/moves.h"

_Static_assert(MAX_STORED_BALLS < INT16_MAX, "no value exceeds the pile, so each fits 16 bits");

/* What is known of a position from the takes seen so far. */
struct tally {
    int32_t value;
    bool has_moved;
    bool has_won;
    bool *reached; /* for each Grundy value, whether a take leads to it */
};

/* Complete means that every take leads to an anti-complete position, and the other way round. */
static void tally_forced(struct tally *tally, int32_t next) {
    tally->value = !tally->has_moved || tally->value == -next ? -next : 0;
}

/* The quickest winning take if there is one, else the slowest take. */
static void tally_turns(struct tally *tally, int32_t next, bool wins) {
    const int32_t turns = next + 1;
    if (wins ? !tally->has_won || turns < tally->value : !tally->has_won && turns > tally->value) {
        tally->value = turns;
    }
    tally->has_won |= wins;
}

/* The smallest value that no take reaches. It only grows along a row. */
static void tally_grundy(struct tally *tally, int32_t next) {
    tally->reached[next] = true;
    while (tally->reached[tally->value]) {
        tally->value++;
    }
}

/* Writes the row of `balls` up to `limit` to `values`, and returns the last limit that
 * changes it. */
static uint32_t fill_row(const struct stored_row *rows, const struct table *table, enum value value,
                         uint32_t balls, uint32_t limit, int16_t *values) {
    const struct game *const game = table->game;
    bool reached[MAX_STORED_BALLS + 1];
    memset(reached, 0, min_u32(balls, limit) + 1); /* the tally never looks past the takes' count */
    struct tally tally = {.reached = reached};
    if (value == VALUE_FORCED) {
        tally.value = game->misere ? 1 : -1;
    }
    uint32_t last = 0;
    values[0] = (int16_t)tally.value;

    struct move move;
    for (struct moves moves = moves_of(game, balls, limit); moves_next(&moves, &move);) {
        const int32_t next = stored_row_at(&rows[move.left], move.limit);
        if (value == VALUE_FORCED) {
            tally_forced(&tally, next);
        } else if (value == VALUE_TURNS) {
            tally_turns(&tally, next, !table_wins(table, move.left, move.limit));
        } else {
            tally_grundy(&tally, next);
        }
        tally.has_moved = true;
        if (tally.value != values[last]) {
            for (; last + 1 < move.take; last++) {
                values[last + 1] = values[last];
            }
            values[++last] = (int16_t)tally.value;
        }
        if (value == VALUE_FORCED && tally.value == 0) {
            break; /* more takes cannot make the result certain again */
        }
    }
    return last;
}

bool stored_rows_fill(struct stored_row *rows, const struct table *table, enum value value,
                      uint32_t columns, const struct progress *progress) {
    const struct game *const game = table->game;
    const uint32_t width = max_u32(columns, game_largest_limit(game, table->balls));
    for (uint32_t balls = 0; balls <= table->balls; balls++) {
        int16_t values[MAX_STORED_BALLS + 1];
        const uint32_t limit =
            balls < table->balls ? max_u32(width, game_opening_limit(game, balls)) : balls;
        const uint32_t last = fill_row(rows, table, value, balls, limit, values);
        const size_t size = (last + 1) * sizeof *values;
        rows[balls] = (struct stored_row){malloc(size), last};
        if (rows[balls].values == NULL) {
            return false;
        }
        memcpy(rows[balls].values, values, size);
        progress_report(progress, "analysing", balls, table->balls);
    }
    return true;
}
