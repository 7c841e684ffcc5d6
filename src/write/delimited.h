/* CSV and TSV. Labels and numbers never need quotes, so libcsv has no part in writing. */
#ifndef BALLTAB_WRITE_DELIMITED_H
#define BALLTAB_WRITE_DELIMITED_H

#include "write/format.h"

/* Labels included. */
struct extent {
    uint64_t rows;
    uint64_t columns;
};
struct extent delimited_extent(const struct request *request);

bool delimited_admit(const struct request *request, struct error *error);
bool delimited_write_csv(struct sink *sink, const struct request *request,
                         const struct cells *cells, const struct progress *progress,
                         struct error *error);
bool delimited_write_tsv(struct sink *sink, const struct request *request,
                         const struct cells *cells, const struct progress *progress,
                         struct error *error);

#endif
