#include "values/cells.h"

#include "base/number.h"
#include "base/util.h"
#include "values/stored_rows.h"

const char *const value_names[VALUE_COUNT] = {"win", "take", "forced", "turns", "grundy"};

const char *value_axis(enum value value) {
    return value == VALUE_TAKE ? "take" : "limit";
}

static bool is_stored(enum value value) {
    return value != VALUE_WIN && value != VALUE_TAKE;
}

static bool goes_by_pile(const struct game *game, enum value value, uint32_t columns) {
    return value == VALUE_GRUNDY && columns == OPENINGS_ONLY && game_is_plain(game);
}

bool cells_admit(const struct game *game, enum value value, uint32_t balls, uint32_t columns,
                 struct error *error) {
    if (value == VALUE_GRUNDY && game->misere) {
        return FAIL(error, "Grundy values do not describe misere play; drop --misere, or choose "
                           "another --value");
    }
    if (goes_by_pile(game, value, columns)) {
        return balls <= MAX_GRUNDY_BALLS ||
               FAIL(error, "Grundy values by pile stop at %s balls; use fewer, or --value win",
                    number_grouped(MAX_GRUNDY_BALLS).text);
    }
    if (is_stored(value) && balls > MAX_STORED_BALLS) {
        return FAIL(error, "--value %s stops at %s balls%s; use fewer, or --value win or take",
                    value_names[value], number_grouped(MAX_STORED_BALLS).text,
                    value == VALUE_GRUNDY ? ", except with --shape piles in " PLAIN_GAME : "");
    }
    return true;
}

static void free_rows(struct cells *cells) {
    for (uint32_t balls = 0; balls < cells->row_count; balls++) {
        free(cells->rows[balls].values);
    }
    free(cells->rows);
    cells->rows = NULL;
    cells->row_count = 0;
}

bool cells_solve(struct cells *cells, const struct table *table, enum value value, uint32_t columns,
                 const struct progress *progress, struct error *error) {
    free_rows(cells);
    cells->table = table;
    cells->value = value;
    if (!cells_admit(table->game, value, table->balls, columns, error)) {
        return false;
    }
    if (goes_by_pile(table->game, value, columns)) {
        return grundy_solve(&cells->by_pile, table->game, table->balls, progress, error);
    }
    if (!is_stored(value)) {
        return true;
    }
    cells->rows = calloc((size_t)table->balls + 1, sizeof *cells->rows);
    cells->row_count = cells->rows != NULL ? table->balls + 1 : 0;
    return (cells->rows != NULL &&
            stored_rows_fill(cells->rows, table, value, columns, progress)) ||
           FAIL_MEMORY(error);
}

void cells_free(struct cells *cells) {
    free_rows(cells);
    grundy_free(&cells->by_pile);
}

int32_t cells_opening(const struct cells *cells, uint32_t balls) {
    return cells->by_pile.values != NULL
               ? (int32_t)cells->by_pile.values[balls]
               : cells_at(cells, balls, game_opening_limit(cells->table->game, balls));
}

int32_t cells_at(const struct cells *cells, uint32_t balls, uint32_t k) {
    switch (cells->value) {
    case VALUE_WIN:
        return table_wins(cells->table, balls, k);
    case VALUE_TAKE:
        return table_take_wins(cells->table, balls, k);
    default:
        return stored_row_at(&cells->rows[balls], k);
    }
}

/* The first column after `k` whose value may differ from that at `k`; UINT32_MAX if none may. */
static uint32_t next_change(const struct cells *cells, uint32_t balls, uint32_t k) {
    const struct takes *const takes = &cells->table->game->takes;
    const uint32_t winning = table_winning_take(cells->table, balls, balls);
    switch (cells->value) {
    case VALUE_WIN:
        if (k < takes_smallest(takes)) {
            return takes_smallest(takes);
        }
        return k < winning ? winning : UINT32_MAX;
    case VALUE_TAKE:
        if (winning == 0 || k > min_u32(balls, takes_largest(takes))) {
            return UINT32_MAX;
        }
        return max_u32(k + 1, winning);
    default:
        return k < cells->rows[balls].last ? k + 1 : UINT32_MAX;
    }
}

struct run cells_run(const struct cells *cells, uint32_t balls, uint32_t first, uint32_t last) {
    const int32_t value = cells_at(cells, balls, first);
    uint32_t end = next_change(cells, balls, first);
    while (end <= last && cells_at(cells, balls, end) == value) {
        end = next_change(cells, balls, end);
    }
    return (struct run){min_u32(end - 1, last) - first + 1, value};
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
