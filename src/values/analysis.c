#include "values/analysis.h"

#include "values/tally.h"

/* Solves the cells, and works out the value of the table's largest pile from its moves. */
static int32_t find_value(struct cells *cells, const struct table *table, enum value value,
                          uint32_t limit, const struct progress *progress) {
    cells_solve_moves(cells, table, value, progress);
    struct tally tally = tally_open(value, table->game->misere, table->balls);
    tally_restart(&tally);
    struct move move;
    for (struct moves moves = moves_of(table->game, table->balls, limit);
         moves_next(&moves, &move);) {
        tally_add(&tally, cells_after(cells, move));
    }
    free(tally.reached);
    return tally.value;
}

/* Each move is the smallest take that leaves one turn less. One always exists, and it keeps the
 * result, since the number of turns tells who moves last. */
static uint32_t *find_line(const struct cells *turns, uint32_t count, uint32_t limit) {
    uint32_t *const line = memory_zeroed(count, sizeof *line);
    struct move move = {.left = turns->table->balls, .limit = limit};
    for (uint32_t turn = 0; turn < count; turn++) {
        for (struct moves moves = moves_of(turns->table->game, move.left, move.limit);
             moves_next(&moves, &move);) {
            if (cells_after(turns, move) == (int32_t)(count - turn - 1)) {
                break;
            }
        }
        line[turn] = move.take;
    }
    return line;
}

/* The values share one set of cells, so that only one is in memory at a time. */
struct analysis analysis_make(const struct table *table, uint32_t limit,
                              const struct progress *progress) {
    struct analysis analysis = {0};
    struct cells cells = {0};
    analysis.turns = (uint32_t)find_value(&cells, table, VALUE_TURNS, limit, progress);
    analysis.line = find_line(&cells, analysis.turns, limit);
    analysis.forced = find_value(&cells, table, VALUE_FORCED, limit, progress);
    if (!table->game->misere) {
        analysis.grundy = find_value(&cells, table, VALUE_GRUNDY, limit, progress);
    }
    cells_free(&cells);
    return analysis;
}
