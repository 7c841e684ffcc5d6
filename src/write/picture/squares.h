/* The picture by pile: a square for each pile, in labelled rows. */
#pragma once

#include "write/legend.h"

struct squares {
    uint32_t columns;
    uint32_t rows;
    uint32_t size; /* of a square, in pixels */
};

struct squares squares_lay_out(uint32_t balls, uint32_t columns);

/* Draws from this corner, with the labels above it and to its left. */
void squares_draw(struct sink *sink, struct squares squares, const struct cells *cells,
                  const struct legend *legend, uint32_t left, uint32_t top);
