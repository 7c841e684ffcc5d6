/* The cells of the heat map. For picture.c, which draws all that surrounds them. */
#ifndef BALLTAB_WRITE_PICTURE_PLOT_H
#define BALLTAB_WRITE_PICTURE_PLOT_H

#include "write/legend.h"

enum { PLOT_SIZE = 640 }; /* in pixels */

/* Draws in units of one cell, with pile 0 on top and column 1 on the left. */
void picture_draw_cells(struct sink *sink, const struct cells *cells, uint32_t columns,
                        const struct legend *legend);

#endif
