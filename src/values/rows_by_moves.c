/* The recurrence as it stands: a row is filled from left to right by a tally of its moves. That
 * takes a step for each cell. */
#include "values/rows.h"
#include "values/tally.h"

enum { MOVES_PER_REPORT = 1 << 20 };

static bool fill_row(struct cells *cells, struct tally *tally, struct moves moves) {
    tally_restart(tally);
    for (struct move move; !tally_is_final(tally) && moves_next(&moves, &move);) {
        const int32_t before = tally->value;
        tally_add(tally, cells_after(cells, move));
        if (tally->value != before && !steps_add(&cells->rows, move.take, tally->value)) {
            return false;
        }
    }
    steps_end_row(&cells->rows, moves.balls);
    return true;
}

bool rows_fill_by_moves(struct cells *cells, struct row_width width,
                        const struct progress *progress) {
    const struct table *const table = cells->table;
    struct tally tally;
    bool ok = tally_open(&tally, cells->value, table->game->misere, table->balls);
    for (uint32_t balls = 0, unreported = 0; ok && balls <= table->balls; balls++) {
        const uint32_t limit = row_width_at(width, table->game, balls);
        ok = fill_row(cells, &tally, moves_of(table->game, balls, limit));
        unreported += limit + 1;
        if (unreported >= MOVES_PER_REPORT) {
            progress_report(progress, "analysing", balls, table->balls);
            unreported = 0;
        }
    }
    free(tally.reached);
    return ok;
}
