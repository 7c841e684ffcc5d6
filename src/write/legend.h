/* The colours of a table and what they mean, alike in a picture, a workbook and the terminal. */
#pragma once

#include "values/cells.h"

enum { MAX_SHADES = 8 };

struct colour {
    uint32_t rgb;
    uint8_t terminal; /* its like among the 256 colours that nearly every terminal has */
    bool is_dark;     /* needs light text */
};

extern const struct colour losing_colour;

/* The values from `first` to `last`. */
struct shade {
    int32_t first;
    int32_t last;
    const struct colour *colour;
    const char *meaning; /* NULL where the values speak for themselves */
};

struct legend {
    const char *title;
    struct shade shades[MAX_SHADES]; /* from the lowest values up */
    size_t count;
    bool is_scale; /* the values are counts, not codes */
};

static inline uint32_t legend_largest(const struct legend *legend) {
    return (uint32_t)legend->shades[legend->count - 1].last;
}

/* For the columns up to `columns`, or for OPENINGS_ONLY. */
struct legend legend_make(const struct cells *cells, uint32_t columns);

/* The index of the shade of a value in the legend's cells. */
size_t legend_find(const struct legend *legend, int32_t value);

/* Prints "3", or "4-9". */
void legend_print_values(struct sink *sink, const struct shade *shade);
