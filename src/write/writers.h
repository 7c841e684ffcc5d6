/* The formats that format.c lists. Each has a check and a writer, as `struct format` describes
 * them. */
#pragma once

#include "write/format.h"

/* The rows and columns of a CSV or TSV file, labels included. */
struct extent {
    uint64_t rows;
    uint64_t columns;
};
struct extent delimited_extent(const struct request *request);

/* CSV and TSV. Labels and numbers never need quotes, so libcsv has no part in writing. */
bool delimited_admit(const struct request *request, struct error *error);
bool delimited_write(struct sink *sink, const struct request *request, const struct cells *cells,
                     const struct progress *progress, struct error *error);

/* An SVG picture: a heat map of the grid, or a square for each pile. */
bool picture_admit(const struct request *request, struct error *error);
bool picture_write(struct sink *sink, const struct request *request, const struct cells *cells,
                   const struct progress *progress, struct error *error);

/* An .xlsx workbook. A build without libxlsxwriter has absent.c, which refuses. */
bool workbook_admit(const struct request *request, struct error *error);
bool workbook_write(struct sink *sink, const struct request *request, const struct cells *cells,
                    const struct progress *progress, struct error *error);
