/* The recurrence as it stands, right for every game: try the allowed takes from the smallest
 * until one leaves a lost position. Each take leads to a smaller pile, whose row is complete. */
#include "solve/builders.h"

#include "base/util.h"

enum { TAKES_PER_REPORT = 1 << 20 };

uint32_t general_builder_next_take(const struct table *table, uint32_t balls, uint32_t limit,
                                   uint32_t previous) {
    const struct game *const game = table->game;
    for (struct move move = game_moves(game, balls, limit, previous);
         game_next_move(game, &move);) {
        if (!table_wins(table, move.left, move.limit)) {
            return move.take;
        }
    }
    return 0;
}

void general_builder_fill(struct table *table, const struct progress *progress) {
    const uint32_t largest = takes_largest(&table->game->takes);
    uint32_t tried = 0;
    for (uint32_t balls = 1; balls <= table->balls; balls++) {
        const uint32_t take = general_builder_next_take(table, balls, balls, 0);
        table->smallest[balls] = take;
        tried += take != 0 ? take : min_u32(balls, largest);
        if (tried >= TAKES_PER_REPORT) {
            progress_report(progress, "solving", balls, table->balls);
            tried = 0;
        }
    }
}
