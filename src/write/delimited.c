/* Writes a table as CSV or TSV. */
#include "write/writers.h"

#include <stdio.h>

#include "base/number.h"
#include "values/summary.h"

#define MAX_CELLS (UINT64_C(1) << 31)

static uint32_t cells_per_pile(const struct request *request) {
    if (request->shape == SHAPE_PILES) {
        return 1;
    }
    return request->shape == SHAPE_SUMMARY ? SUMMARY_COLUMNS : request->columns;
}

struct extent delimited_extent(const struct request *request) {
    const uint64_t piles = (uint64_t)request->balls + 1;
    if (request->shape == SHAPE_LONG) {
        return (struct extent){piles * request->columns + 1, 3};
    }
    return (struct extent){piles + 1, (uint64_t)cells_per_pile(request) + 1};
}

bool delimited_admit(const struct request *request, struct error *error) {
    const uint64_t cells = ((uint64_t)request->balls + 1) * cells_per_pile(request);
    if (cells <= MAX_CELLS) {
        return true;
    }
    return FAIL(error, "%s cells are past the limit of %s; use fewer --balls, %s",
                number_grouped(cells).text, number_grouped(MAX_CELLS).text,
                request->shape == SHAPE_SUMMARY ? "or a header (-o table.h)"
                                                : "fewer --columns, or --shape summary");
}

static void write_labels(struct sink *sink, const struct request *request, char delimiter) {
    const char *const axis = value_axis(request->value);
    sink_put(sink, "balls");
    if (request->shape == SHAPE_LONG) {
        sink_format(sink, "%c%s%c%s", delimiter, axis, delimiter,
                    value_names[request->value == VALUE_TAKE ? VALUE_WIN : request->value]);
    } else if (request->shape == SHAPE_PILES) {
        sink_format(sink, "%c%s", delimiter, value_names[request->value]);
    } else if (request->shape == SHAPE_SUMMARY) {
        for (size_t i = 0; i < SUMMARY_COLUMNS; i++) {
            sink_format(sink, "%c%s", delimiter, summary_labels[i]);
        }
    } else {
        for (uint32_t k = 1; k <= request->columns; k++) {
            sink_format(sink, "%c%s_%u", delimiter, axis, k);
        }
    }
    sink_char(sink, '\n');
}

static void write_field(struct sink *sink, char delimiter, int64_t value) {
    sink_char(sink, delimiter);
    sink_number(sink, value);
}

static void write_grid_row(struct sink *sink, const struct cells *cells, uint32_t balls,
                           uint32_t columns, char delimiter) {
    sink_number(sink, balls);
    for (uint32_t k = 1; k <= columns;) {
        const struct cell_run run = cells_run(cells, balls, k, columns);
        if (run.length == 1) {
            write_field(sink, delimiter, run.value);
        } else {
            char field[16];
            const int length = snprintf(field, sizeof field, "%c%d", delimiter, run.value);
            sink_repeat(sink, field, (size_t)length, run.length);
        }
        k += run.length;
    }
    sink_char(sink, '\n');
}

static void write_long_rows(struct sink *sink, const struct cells *cells, uint32_t balls,
                            uint32_t columns, char delimiter) {
    for (uint32_t k = 1; k <= columns; k++) {
        sink_number(sink, balls);
        write_field(sink, delimiter, k);
        write_field(sink, delimiter, cells_at(cells, balls, k));
        sink_char(sink, '\n');
    }
}

static void write_summary_row(struct sink *sink, const struct table *table, uint32_t balls,
                              char delimiter) {
    const struct summary summary = summary_of(table, balls);
    sink_number(sink, balls);
    for (size_t i = 0; i < SUMMARY_COLUMNS; i++) {
        write_field(sink, delimiter, summary.values[i]);
    }
    sink_char(sink, '\n');
}

bool delimited_write(struct sink *sink, const struct request *request, const struct cells *cells,
                     const struct progress *progress, struct error *error) {
    (void)error;
    const char delimiter =
        (char)((request->format->traits & HAS_DELIMITER) != 0 ? request->delimiter : '\t');
    write_labels(sink, request, delimiter);
    struct pace pace = {progress, "writing", request->balls, 0};
    for (uint32_t balls = 0; balls <= request->balls && sink->failure == 0; balls++) {
        if (request->shape == SHAPE_GRID) {
            write_grid_row(sink, cells, balls, request->columns, delimiter);
        } else if (request->shape == SHAPE_LONG) {
            write_long_rows(sink, cells, balls, request->columns, delimiter);
        } else if (request->shape == SHAPE_PILES) {
            sink_number(sink, balls);
            write_field(sink, delimiter, cells_opening(cells, balls));
            sink_char(sink, '\n');
        } else {
            write_summary_row(sink, cells->table, balls, delimiter);
        }
        pace_count(&pace, cells_per_pile(request), balls);
    }
    progress_report(progress, "writing", request->balls, request->balls);
    return true;
}
