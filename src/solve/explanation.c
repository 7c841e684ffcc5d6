#include "solve/explanation.h"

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

static bool find_line(struct explanation *explanation, const struct cells *turns, uint32_t limit,
                      struct error *error) {
    uint32_t balls = turns->table->balls;
    explanation->turns = (uint32_t)cells_at(turns, balls, limit);
    explanation->line = calloc(explanation->turns + 1, sizeof *explanation->line);
    if (explanation->line == NULL) {
        return FAIL_MEMORY(error);
    }
    for (uint32_t turn = 0; turn < explanation->turns; turn++) {
        const struct move move = best_move(turns, balls, limit);
        explanation->line[turn] = move.take;
        balls = move.left;
        limit = move.limit;
    }
    return true;
}

/* One table at a time, since each can take 400 MB. */
bool explanation_make(struct explanation *explanation, const struct table *table, uint32_t limit,
                      const struct progress *progress, struct error *error) {
    *explanation = (struct explanation){0};
    const enum value last = table->game->misere ? VALUE_TURNS : VALUE_GRUNDY;
    bool ok = true;
    for (enum value value = VALUE_FORCED; ok && value <= last; value++) {
        struct cells cells;
        ok = cells_solve(&cells, table, value, progress, error);
        if (ok && value == VALUE_TURNS) {
            ok = find_line(explanation, &cells, limit, error);
        } else if (ok) {
            *(value == VALUE_FORCED ? &explanation->forced : &explanation->grundy) =
                cells_at(&cells, table->balls, limit);
        }
        cells_free(&cells);
    }
    return ok;
}
