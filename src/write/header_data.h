/* What a header stores, in the layout that was asked for. */
#ifndef BALLTAB_WRITE_HEADER_DATA_H
#define BALLTAB_WRITE_HEADER_DATA_H

#include "write/format.h"
#include "write/packing.h"

enum lookup_kind {
    LOOKUP_SMALLEST, /* by pile; always there */
    LOOKUP_ALLOWED,  /* by take, if the allowed takes are too scattered for a few comparisons */
    LOOKUP_LIMIT,    /* by take, for a rule file */
    LOOKUP_COUNT
};

struct header_data {
    const struct request *request;
    const struct table *table;
    struct sink names[2];
    const char *prefix;
    const char *macro_prefix;
    uint32_t *by_take[LOOKUP_COUNT];
    struct packing lookups[LOOKUP_COUNT]; /* with no stages where the game needs none */
    uint64_t bytes;
    uint64_t id; /* a hash of all that decides the header's answers and symbols */
};

/* Refuses a flat or grid layout that could be past the size limit. */
bool header_data_admit(const struct request *request, struct error *error);

/* Call header_data_free in any case. */
bool header_data_make(struct header_data *data, const struct request *request,
                      const struct table *table, const struct progress *progress,
                      struct error *error);
void header_data_free(struct header_data *data);

/* The last index of the lookups by take. */
uint32_t header_last_take(const struct request *request);

/* A row of the grid has a bit for each limit from 0 to the largest pile. */
static inline uint32_t header_grid_row_bytes(const struct request *request) {
    return request->balls / 8 + 1;
}

#endif
