/* The colours of a table and what they mean, for the picture, the workbook and the terminal. */
#ifndef BALLTAB_WRITE_LEGEND_H
#define BALLTAB_WRITE_LEGEND_H

#include "solve/cells.h"

enum { MAX_SHADES = 8, LOSING_COLOUR = 0xE8862E };

/* The values from `first` to `last`. */
struct shade {
    int32_t first;
    int32_t last;
    uint32_t colour;     /* 0xRRGGBB */
    bool is_dark;        /* needs light text */
    const char *meaning; /* NULL where the values speak for themselves */
};

struct legend {
    const char *title;
    struct shade shades[MAX_SHADES]; /* from the lowest values up */
    size_t count;
    int32_t largest; /* value */
    bool is_scale;   /* the values are counts, not codes */
};

struct legend legend_make(const struct cells *cells, uint32_t columns);

/* The index of the shade of a value in the legend's cells. */
size_t legend_find(const struct legend *legend, int32_t value);

/* Prints "3", or "4-9". */
void legend_print_values(struct sink *sink, const struct shade *shade);

#endif
