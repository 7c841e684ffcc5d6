#include "values/explanation.h"

#include "game/moves.h"

/* The smallest take that keeps the result and leaves one turn less. One always exists. */
static struct move best_move(const struct cells *turns, uint32_t balls, uint32_t limit) {
    const struct table *const table = turns->table;
    const bool wins = table_wins(table, balls, limit);
    const int32_t rest = cells_at(turns, balls, limit) - 1;
    struct move move = {0};
    for (struct moves moves = moves_of(table->game, balls, limit); moves_next(&moves, &move);) {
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

static bool look_up(int32_t *result, const struct table *table, enum value value, uint32_t limit,
                    const struct progress *progress, struct error *error) {
    struct cells cells = {0};
    const bool ok = cells_solve(&cells, table, value, 1, progress, error);
    if (ok) {
        *result = cells_at(&cells, table->balls, limit);
    }
    cells_free(&cells);
    return ok;
}

/* One table at a time, since each can take 400 MB. One column is enough, since the last row and all
 * that it leads to are worked out in any case. */
bool explanation_make(struct explanation *explanation, const struct table *table, uint32_t limit,
                      const struct progress *progress, struct error *error) {
    *explanation = (struct explanation){0};
    struct cells turns = {0};
    const bool has_line = cells_solve(&turns, table, VALUE_TURNS, 1, progress, error) &&
                          find_line(explanation, &turns, limit, error);
    cells_free(&turns);
    return has_line && look_up(&explanation->forced, table, VALUE_FORCED, limit, progress, error) &&
           (table->game->misere ||
            look_up(&explanation->grundy, table, VALUE_GRUNDY, limit, progress, error));
}
