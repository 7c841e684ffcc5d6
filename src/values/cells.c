#include "values/cells.h"

#include "base/number.h"
#include "values/fillers.h"

const char *const value_names[VALUE_COUNT] = {"win", "take", "forced", "turns", "grundy"};

const char *value_axis(enum value value) {
    return value == VALUE_TAKE ? "take" : "limit";
}

static bool is_stored(enum value value) {
    return value != VALUE_WIN && value != VALUE_TAKE;
}

uint32_t cells_most_balls(const struct game *game, enum value value, uint32_t columns) {
    if (columns == OPENINGS_ONLY && game_is_plain(game)) {
        return value == VALUE_GRUNDY ? MAX_GRUNDY_BALLS : MAX_ANALYSED_BALLS;
    }
    return game_is_monotone(game) ? MAX_ANALYSED_BALLS : MAX_QUADRATIC_BALLS;
}

bool cells_admit(const struct game *game, enum value value, uint32_t balls, uint32_t columns,
                 struct error *error) {
    if (value == VALUE_GRUNDY && game->misere) {
        return FAIL(error, "Grundy values do not describe misere play; drop --misere, or choose "
                           "another --value");
    }
    const uint32_t most = is_stored(value) ? cells_most_balls(game, value, columns) : MAX_BALLS;
    if (!is_stored(value) || balls <= most) {
        return true;
    }
    error_set(error, "--value %s stops at %s balls in this game; use fewer, or --value win",
              value_names[value], number_grouped(most).text);
    const uint32_t most_by_pile = cells_most_balls(game, value, OPENINGS_ONLY);
    if (most_by_pile > most) {
        error_append(error, ", or --shape piles, which goes to %s",
                     number_grouped(most_by_pile).text);
    }
    return false;
}

/* Grundy values by pile are kept from an earlier call, and all else starts afresh. */
static void restart(struct cells *cells, const struct table *table, enum value value) {
    steps_free(&cells->rows);
    free(cells->owned);
    *cells = (struct cells){.table = table, .value = value, .grundy = cells->grundy};
}

static void solve_by_pile(struct cells *cells, const struct progress *progress) {
    const struct table *const table = cells->table;
    if (cells->value == VALUE_GRUNDY) {
        grundy_solve(&cells->grundy, table->game, table->balls, progress);
        cells->by_pile = (const int32_t *)cells->grundy.values;
        return;
    }
    cells->by_pile = cells->owned = memory_zeroed((size_t)table->balls + 1, sizeof *cells->owned);
    plain_fill(cells->owned, cells->value, table->game, table->balls, progress);
}

static void solve_rows(struct cells *cells, struct row_width width,
                       const struct progress *progress) {
    const struct table *const table = cells->table;
    const bool goes_by_changes = game_is_monotone(table->game) && cells->by_pile == NULL;
    cells->rows = steps_start(table->balls, value_without_moves(cells->value, table->game->misere));
    (goes_by_changes ? rows_fill_by_changes : rows_fill_by_moves)(cells, width, progress);
    progress_report(progress, "analysing", table->balls, table->balls);
}

/* In a plain game the moves lead to the values by pile. In any other they lead into the rows, which
 * must then go as far as the rule's limits do. */
static void solve(struct cells *cells, struct row_width width, const struct progress *progress) {
    const struct table *const table = cells->table;
    if (game_is_plain(table->game)) {
        solve_by_pile(cells, progress);
    } else {
        width.limit = max_u32(width.limit, game_largest_limit(table->game, table->balls));
    }
    if (cells->by_pile == NULL || width.limit > 0) {
        solve_rows(cells, width, progress);
    }
}

void cells_solve(struct cells *cells, const struct table *table, enum value value, uint32_t columns,
                 const struct progress *progress) {
    restart(cells, table, value);
    if (is_stored(value)) {
        solve(cells, (struct row_width){columns, columns == OPENINGS_ONLY}, progress);
    }
}

void cells_solve_moves(struct cells *cells, const struct table *table, enum value value,
                       const struct progress *progress) {
    restart(cells, table, value);
    solve(cells, (struct row_width){0, false}, progress);
}

void cells_free(struct cells *cells) {
    grundy_free(&cells->grundy);
    restart(cells, NULL, VALUE_WIN);
}

int32_t cells_opening(const struct cells *cells, uint32_t balls) {
    return cells->by_pile != NULL
               ? cells->by_pile[balls]
               : cells_at(cells, balls, game_opening_limit(cells->table->game, balls));
}

int32_t cells_at(const struct cells *cells, uint32_t balls, uint32_t k) {
    switch (cells->value) {
    case VALUE_WIN:
        return table_wins(cells->table, balls, k);
    case VALUE_TAKE:
        return table_take_wins(cells->table, balls, k);
    default:
        return steps_at(&cells->rows, balls, k);
    }
}

/* The first column after `k` whose value may differ from that at `k`; UINT32_MAX if none may. */
static uint32_t next_change(const struct cells *cells, uint32_t balls, uint32_t k) {
    const struct table *const table = cells->table;
    const struct takes *const takes = &table->game->takes;
    const uint32_t winning = table_winning_take(table, balls, balls);
    switch (cells->value) {
    case VALUE_WIN:
        if (table->game->misere && k < table_first_take(table, balls)) {
            return table_first_take(table, balls);
        }
        return k < winning ? winning : UINT32_MAX;
    case VALUE_TAKE:
        if (winning == 0 || k > min_u32(balls, takes_upper_bound(takes))) {
            return UINT32_MAX;
        }
        return max_u32(k + 1, winning);
    default:
        return steps_next_change(&cells->rows, balls, k);
    }
}

struct cell_run cells_run(const struct cells *cells, uint32_t balls, uint32_t first,
                          uint32_t last) {
    const int32_t value = cells_at(cells, balls, first);
    uint32_t end = next_change(cells, balls, first);
    while (end <= last && cells_at(cells, balls, end) == value) {
        end = next_change(cells, balls, end);
    }
    return (struct cell_run){min_u32(end - 1, last) - first + 1, value};
}

int32_t cells_largest(const struct cells *cells, uint32_t columns) {
    int32_t largest = 0;
    for (uint32_t balls = 0; balls <= cells->table->balls; balls++) {
        if (columns == OPENINGS_ONLY && cells_opening(cells, balls) > largest) {
            largest = cells_opening(cells, balls);
        }
        for (uint32_t k = 1; k <= columns; k = next_change(cells, balls, k)) {
            const int32_t value = cells_at(cells, balls, k);
            largest = value > largest ? value : largest;
        }
    }
    return largest;
}
