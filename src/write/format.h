/* The output formats, and what a writer is asked for. */
#ifndef BALLTAB_WRITE_FORMAT_H
#define BALLTAB_WRITE_FORMAT_H

#include "solve/cells.h"

enum shape { SHAPE_GRID, SHAPE_LONG, SHAPE_SUMMARY, SHAPE_COUNT };

extern const char *const shape_names[SHAPE_COUNT];

/* All that decides the bytes of one output. */
struct request {
    const struct format *format;
    const char *name; /* as given; "-" for standard output */
    const struct game *game;
    const char *rule_file; /* or NULL */
    uint32_t balls;
    uint32_t columns;
    enum value value;
    enum shape shape;
    char delimiter;
    const struct layout *layout;
    const char *prefix; /* NULL to derive it from the name */
};

/* What a format is like, and which options it has, as bits. */
enum trait {
    HAS_SHAPE = 1 << 0,
    HAS_VALUE = 1 << 1, /* --value and --columns */
    HAS_DELIMITER = 1 << 2,
    HAS_HEADER_OPTIONS = 1 << 3, /* --prefix, --layout and the like */
    IS_CHECKABLE = 1 << 4,
    IS_TEXT = 1 << 5
};

struct format {
    const char *name;
    const char *suffixes[2];
    uint32_t traits;

    /* Refuses, before the solve, a request that is past the format's limits. */
    bool (*admit)(const struct request *request, struct error *error);

    /* The request must have been admitted. A failure of the sink is for the sink's owner to report.
     */
    bool (*write)(struct sink *sink, const struct request *request, const struct cells *cells,
                  const struct progress *progress, struct error *error);
};

enum { FORMAT_COUNT = 5 };
extern const struct format formats[FORMAT_COUNT];

/* The format that the suffix of `path` stands for, in any case; or NULL. */
const struct format *format_of_path(const char *path);

/* The format's traits, less those that the request's shape has no use for. */
uint32_t request_traits(const struct request *request);

#endif
