/* The two shapes that `show` draws. Colour only repeats what the characters say. */
#pragma once

#include "pattern/openings.h"
#include "write/legend.h"

struct view {
    struct sink *sink;
    const struct cells *cells;
    bool has_colour;
    uint32_t width;
};

/* The most columns of the grid that can fit this width. */
uint32_t view_most_columns(uint32_t width, uint32_t balls);

/* Each prints the table, an empty line and the legend. */
void view_print_grid(const struct view *view);
void view_print_piles(const struct view *view, const struct openings *openings);
