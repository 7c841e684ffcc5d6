/* The recurrence as it stands, right for every game: try the allowed takes from the smallest
 * until one leaves a lost position. Each take leads to a smaller pile, whose row is complete. */
#include "game/moves.h"
#include "solve/builders.h"

static inline uint32_t search(const struct table *table, struct moves *moves) {
    for (struct move move; moves_next(moves, &move);) {
        if (!table_wins(table, move.left, move.limit)) {
            return move.take;
        }
    }
    return 0;
}

uint32_t general_next_take(const struct table *table, uint32_t balls, uint32_t limit,
                           uint32_t previous) {
    struct moves moves = moves_above(table->game, balls, limit, previous);
    return search(table, &moves);
}

static void fill(struct table *table, uint32_t first, const struct progress *progress) {
    struct pace pace = {progress, "solving", table->balls, 0};
    for (uint32_t balls = first; balls <= table->balls; balls++) {
        table_note_first_take(table, balls);
        struct moves moves = moves_of(table->game, balls, balls);
        table->smallest[balls] = search(table, &moves);
        pace_count(&pace, moves.takes.steps + 1, balls);
    }
}

const struct builder general_builder = {NULL, fill, general_next_take};
