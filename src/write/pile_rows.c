#include "write/pile_rows.h"

enum { ROUND = 10, LEAST_COLUMNS = 6 };

uint32_t pile_rows_columns(const struct openings *openings, uint32_t balls, uint32_t most) {
    const uint64_t period = openings->cycle.period;
    uint32_t unit = most >= ROUND ? ROUND : most >= ROUND / 2 ? ROUND / 2 : 1;
    if (period > 1 && period <= most) {
        unit = (uint32_t)period;
    }
    uint32_t columns = unit;
    while (columns + unit <= most &&
           (columns < LEAST_COLUMNS || (uint64_t)columns * columns < balls)) {
        columns += unit;
    }
    return columns;
}
