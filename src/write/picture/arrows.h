/* The losing openings beside the heat map: an arrow for each, and its number. */
#pragma once

#include "solve/table.h"

/* In pixels: the room that the arrows and their numbers need. */
enum { ARROWS_WIDTH = 124 };

/* What the legend has to explain. */
struct arrows_drawn {
    bool numbers_all; /* otherwise some were too crowded to number */
    bool has_hollow; /* some opening has the limit 0, which has no column, and got a hollow arrow */
};

/* Draws to the right of `x`, along a plot that starts at `top`. */
struct arrows_drawn arrows_draw(struct sink *sink, const struct table *table, uint32_t x,
                                uint32_t top);

/* Prints ": 0, 2, 7", with as many of the first losing openings as fit in `width` characters. */
void arrows_list_piles(struct sink *sink, const struct table *table, size_t width);

void arrows_draw_one(struct sink *sink, uint32_t x, uint32_t y, bool is_hollow);
