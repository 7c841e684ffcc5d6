#include "solve/cells.h"

#include "base/number.h"
#include "base/util.h"
#include "solve/stored_rows.h"

const char *const value_names[VALUE_COUNT] = {"win", "take", "forced", "turns", "grundy"};

const char *value_axis(enum value value) {
    return value == VALUE_TAKE ? "take" : "limit";
}

static bool is_stored(enum value value) {
    return value != VALUE_WIN && value != VALUE_TAKE;
}

bool cells_admit(const struct game *game, enum value value, uint32_t balls, struct error *error) {
    if (value == VALUE_GRUNDY && game->misere) {
        return FAIL(error, "Grundy values do not describe misere play; drop --misere, or choose "
                           "another --value");
    }
    if (is_stored(value) && balls > MAX_STORED_BALLS) {
        return FAIL(error, "--value %s stops at %s balls; use fewer, or --value win or take",
                    value_names[value], number_grouped(MAX_STORED_BALLS).text);
    }
    return true;
}

bool cells_solve(struct cells *cells, const struct table *table, enum value value,
                 const struct progress *progress, struct error *error) {
    *cells = (struct cells){.table = table, .value = value};
    if (!cells_admit(table->game, value, table->balls, error)) {
        return false;
    }
    if (!is_stored(value)) {
        return true;
    }
    cells->rows = calloc((size_t)table->balls + 1, sizeof *cells->rows);
    return (cells->rows != NULL && stored_rows_fill(cells->rows, table, value, progress)) ||
           FAIL_MEMORY(error);
}

void cells_free(struct cells *cells) {
    for (uint32_t balls = 0; cells->rows != NULL && balls <= cells->table->balls; balls++) {
        free(cells->rows[balls].values);
    }
    free(cells->rows);
    cells->rows = NULL;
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
    const uint32_t winning = cells->table->smallest[balls];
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
        for (uint32_t k = 1; k <= columns; k = next_change(cells, balls, k)) {
            const int32_t value = cells_at(cells, balls, k);
            largest = value > largest ? value : largest;
        }
    }
    return largest;
}
