#include "values/explanation.h"

#include "values/tally.h"

/* Solves the cells, and works out the value of the table's largest pile from its moves. */
static bool find_value(int32_t *result, struct cells *cells, const struct table *table,
                       enum value value, uint32_t limit, const struct progress *progress,
                       struct error *error) {
    if (!cells_solve_moves(cells, table, value, progress, error)) {
        return false;
    }
    struct tally tally;
    if (!tally_open(&tally, value, table->game->misere, table->balls)) {
        return FAIL_MEMORY(error);
    }
    tally_restart(&tally);
    struct move move;
    for (struct moves moves = moves_of(table->game, table->balls, limit);
         moves_next(&moves, &move);) {
        tally_add(&tally, cells_after(cells, move));
    }
    *result = tally.value;
    free(tally.reached);
    return true;
}

/* Each move is the smallest take that leaves one turn less. One always exists, and it keeps the
 * result, since the number of turns tells who moves last. */
static bool find_line(struct explanation *explanation, const struct cells *turns, uint32_t limit,
                      struct error *error) {
    explanation->line = calloc(explanation->turns + 1, sizeof *explanation->line);
    if (explanation->line == NULL) {
        return FAIL_MEMORY(error);
    }
    struct move move = {.left = turns->table->balls, .limit = limit};
    for (uint32_t turn = 0; turn < explanation->turns; turn++) {
        const int32_t rest = (int32_t)(explanation->turns - turn - 1);
        for (struct moves moves = moves_of(turns->table->game, move.left, move.limit);
             moves_next(&moves, &move);) {
            if (cells_after(turns, move) == rest) {
                break;
            }
        }
        explanation->line[turn] = move.take;
    }
    return true;
}

/* The values share one set of cells, so that only one is in memory at a time. */
bool explanation_make(struct explanation *explanation, const struct table *table, uint32_t limit,
                      const struct progress *progress, struct error *error) {
    *explanation = (struct explanation){0};
    struct cells cells = {0};
    int32_t turns = 0;
    bool ok = find_value(&turns, &cells, table, VALUE_TURNS, limit, progress, error);
    explanation->turns = (uint32_t)turns;
    ok = ok && find_line(explanation, &cells, limit, error) &&
         find_value(&explanation->forced, &cells, table, VALUE_FORCED, limit, progress, error) &&
         (table->game->misere ||
          find_value(&explanation->grundy, &cells, table, VALUE_GRUNDY, limit, progress, error));
    cells_free(&cells);
    return ok;
}
