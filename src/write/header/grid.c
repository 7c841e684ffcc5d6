/* The grid layout: the 2D table at one bit a cell. A winning take cannot be found from the bits
 * without a loop, so the flat layout's numbers are stored too. */
#include "write/header/arrays.h"
#include "write/header/layout.h"

enum { PER_LINE = 8 };

/* A row has a bit for each limit from 0 to the largest pile. */
static uint32_t row_bytes(const struct request *request) {
    return request->balls / 8 + 1;
}

static void print_rows(struct sink *sink, const struct lookup *lookup, const struct stage *stage) {
    for (uint32_t i = 0; i < stage->count && sink->failure == 0; i++) {
        const uint32_t column = i % lookup->row_length;
        if (column == 0) {
            sink_format(sink, "\n    /* %4u */", i / lookup->row_length);
        } else if (column % PER_LINE == 0) {
            sink_put(sink, "\n              ");
        }
        arrays_print_byte(sink, stage->entries[i]);
    }
}

static bool admit(const struct request *request, struct error *error) {
    const uint64_t grid_bytes = ((uint64_t)request->balls + 1) * row_bytes(request);
    return layout_admit_bytes(request, flat_most_bytes(request) + grid_bytes, error);
}

static void fill(struct contents *contents) {
    static const struct storage in_rows = {flat_store, NULL, print_rows};
    const uint32_t length = row_bytes(contents->request);
    const uint32_t count = (contents->request->balls + 1) * length;
    uint32_t *const bytes = memory_zeroed(count, sizeof *bytes);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t bit = 0; bit < 8; bit++) {
            bytes[i] |=
                (uint32_t)table_wins(contents->solution->table, i / length, i % length * 8 + bit)
                << bit;
        }
    }
    contents->lookups[LOOKUP_GRID].row_length = length;
    contents_adopt(contents, LOOKUP_GRID, &in_rows, bytes, count);
    contents_add_table(contents, &flat_storage);
}

const struct layout grid_layout = {"grid", admit, fill};
