/* The recurrence as it stands: a row is filled from left to right by a tally of its moves. That
 * takes a step for each cell. */
#include "values/fillers.h"
#include "values/tally.h"

void rows_fill_by_moves(struct cells *cells, struct row_width width,
                        const struct progress *progress) {
    const struct table *const table = cells->table;
    struct pace pace = {progress, "analysing", table->balls, 0};
    struct tally tally = tally_open(cells->value, table->game->misere, table->balls);
    for (uint32_t balls = 0; balls <= table->balls; balls++) {
        struct moves moves = moves_of(table->game, balls, row_width_at(width, table->game, balls));
        tally_restart(&tally);
        for (struct move move; !tally_is_final(&tally) && moves_next(&moves, &move);) {
            const int32_t before = tally.value;
            tally_add(&tally, cells_after(cells, move));
            if (tally.value != before) {
                steps_add(&cells->rows, move.take, tally.value);
            }
        }
        steps_end_row(&cells->rows, balls);
        pace_count(&pace, moves.takes.steps + 1, balls);
    }
    free(tally.reached);
}
