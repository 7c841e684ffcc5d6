/* The recurrence as it stands, right for every game: try the allowed takes from the smallest
 * until one leaves a lost position. Each take leads to a smaller pile, whose row is complete. */
#include "game/moves.h"
#include "solve/builders.h"

enum { TAKES_PER_REPORT = 1 << 20 };

/* Adds the number of takes that it tries to `*tried`. */
static inline uint32_t search(const struct table *table, struct moves moves, uint32_t *tried) {
    for (struct move move; moves_next(&moves, &move); ++*tried) {
        if (!table_wins(table, move.left, move.limit)) {
            return move.take;
        }
    }
    return 0;
}

uint32_t general_next_take(const struct table *table, uint32_t balls, uint32_t limit,
                           uint32_t previous) {
    uint32_t tried = 0;
    return search(table, moves_above(table->game, balls, limit, previous), &tried);
}

static bool suits(const struct game *game, uint32_t balls) {
    (void)game;
    (void)balls;
    return true;
}

static bool fill(struct table *table, uint32_t first, const struct progress *progress) {
    uint32_t tried = 0;
    for (uint32_t balls = first; balls <= table->balls; balls++) {
        table->smallest[balls] = search(table, moves_of(table->game, balls, balls), &tried);
        if (++tried >= TAKES_PER_REPORT) {
            progress_report(progress, "solving", balls, table->balls);
            tried = 0;
        }
    }
    return true;
}

const struct builder general_builder = {"general", suits, fill, general_next_take};
