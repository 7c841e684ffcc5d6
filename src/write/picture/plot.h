/* The cells of the heat map. For picture.c, which draws all that surrounds them. */
#pragma once

#include "write/legend.h"

enum { PLOT_SIZE = 640 }; /* in pixels */

/* The pixel in the middle of cell `index` of `count`, from the plot's edge. */
static inline uint32_t plot_middle(uint32_t index, uint32_t count) {
    return (PLOT_SIZE * (2 * index + 1) + count) / (2 * count);
}

/* The first of 1, 2, 5, 10, 20 and so on that is at least `least`. */
static inline uint32_t plot_round_step(uint32_t least) {
    uint32_t step = 1;
    for (uint32_t i = 0; step < least; i++) {
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    }
    return step;
}

/* Draws in units of one cell, with pile 0 on top and column 1 on the left. */
void plot_draw_cells(struct sink *sink, const struct cells *cells, uint32_t columns,
                     const struct legend *legend);
