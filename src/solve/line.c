#include "solve/line.h"

#include <stdlib.h>

/* The smallest take that keeps the result and leaves one turn less. One always exists. */
static struct move best_move(const struct cells *turns, uint32_t balls, uint32_t limit) {
    const struct table *const table = turns->table;
    const bool wins = table_wins(table, balls, limit);
    const int32_t rest = cells_at(turns, balls, limit) - 1;
    struct move move = game_moves(table->game, balls, limit, 0);
    while (game_next_move(table->game, &move)) {
        if (table_wins(table, move.left, move.limit) != wins &&
            cells_at(turns, move.left, move.limit) == rest) {
            break;
        }
    }
    return move;
}

bool line_find(struct line *line, const struct cells *turns, uint32_t balls, uint32_t limit,
               struct error *error) {
    line->turns = (uint32_t)cells_at(turns, balls, limit);
    line->takes = calloc(line->turns + 1, sizeof *line->takes);
    if (line->takes == NULL) {
        return FAIL_MEMORY(error);
    }
    for (uint32_t turn = 0; turn < line->turns; turn++) {
        const struct move move = best_move(turns, balls, limit);
        line->takes[turn] = move.take;
        balls = move.left;
        limit = move.limit;
    }
    return true;
}
