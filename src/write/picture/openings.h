/* The losing openings beside the heat map: an arrow for each, and its number. */
#ifndef BALLTAB_WRITE_PICTURE_OPENINGS_H
#define BALLTAB_WRITE_PICTURE_OPENINGS_H

#include "solve/table.h"

/* Numbers that would overlap stand side by side, in this many lanes of this many pixels. */
enum { OPENING_LANES = 3, OPENING_LANE_WIDTH = 32 };

/* Draws to the right of `x`, along a plot that starts at `top`. If some numbers find no room even
 * in the lanes, it draws only those that stand clear, and returns false. */
bool openings_draw(struct sink *sink, const struct table *table, uint32_t x, uint32_t top);

/* Prints ": 0, 2, 7", with as many of the first losing openings as fit in `width` characters. */
void openings_list(struct sink *sink, const struct table *table, size_t width);

void openings_draw_arrow(struct sink *sink, uint32_t x, uint32_t y);

#endif
