/* The output formats, and what a writer is asked for. */
#pragma once

#include "pattern/openings.h"

enum shape { SHAPE_GRID, SHAPE_LONG, SHAPE_SUMMARY, SHAPE_PILES, SHAPE_COUNT };

extern const char *const shape_names[SHAPE_COUNT];

/* Whether a table of this shape can hold this value. */
bool shape_admits(enum shape shape, enum value value, struct error *error);

/* All that decides the bytes of one output. */
struct request {
    const struct format *format;
    const char *name; /* as given; "-" for standard output */
    struct game *game;
    const char *rule_file;  /* or NULL */
    const char *takes_file; /* or NULL */
    /* From openings_prove_quickly, if the format has STATES_PATTERN. */
    const struct openings *openings;
    uint32_t balls;
    uint32_t columns; /* under SHAPE_PILES, the piles in a row, or 0 to let the writer choose */
    enum value value;
    enum shape shape;
    char delimiter;
    const struct layout *layout;
    const char *prefix; /* NULL to derive it from the name */
    uint32_t type_bits; /* of a header's numbers */
    bool with[VALUE_COUNT];
    const char *const *comments;
    size_t comment_count;
};

/* What a format is like, and which options it has, as bits. */
enum trait {
    HAS_SHAPE = 1 << 0,       /* grid and piles */
    HAS_LIST_SHAPES = 1 << 1, /* long and summary too */
    HAS_VALUE = 1 << 2,
    HAS_COLUMNS = 1 << 3,
    HAS_COLUMNS_OF_PILES = 1 << 4, /* --columns also under SHAPE_PILES */
    HAS_DELIMITER = 1 << 5,
    HAS_HEADER_OPTIONS = 1 << 6, /* --prefix, --layout and the like */
    IS_CHECKABLE = 1 << 7,
    IS_TEXT = 1 << 8,
    STATES_PATTERN = 1 << 9,
    SHOWS_PLAIN_BY_PILE = 1 << 10
};

struct format {
    const char *name;
    const char *suffixes[2];
    uint32_t traits;

    /* Refuses, before the solve, a request that is past the format's limits. */
    bool (*admit)(const struct request *request, struct error *error);

    /* The request must have been admitted. A failure of the sink is for the sink's owner
     * to report. */
    bool (*write)(struct sink *sink, const struct request *request, const struct cells *cells,
                  const struct progress *progress, struct error *error);
};

enum { FORMAT_COUNT = 5 };
extern const struct format formats[FORMAT_COUNT];

/* The format that the suffix of `path` stands for, in any case; or NULL. */
const struct format *format_of_path(const char *path);

/* The format's traits, less those that the request's shape has no use for. */
uint32_t request_traits(const struct request *request);

/* A header of the pattern layout is the only output that needs no table. */
bool request_needs_table(const struct request *request);

/* Most cells in the grid of a plain game are positions that play never reaches, and in a picture
 * they mislead. This tells whether the shape is SHAPE_PILES if neither a shape nor columns are
 * given. */
bool request_is_by_pile_by_default(const struct request *request);

/* The largest number of the header's type. */
static inline uint32_t request_largest_number(const struct request *request) {
    return UINT32_MAX >> (32 - request->type_bits);
}

/* The columns of the table that the request needs, for cells_solve. */
static inline uint32_t request_columns(const struct request *request) {
    return request->shape == SHAPE_PILES ? OPENINGS_ONLY : request->columns;
}
