/* Compares the claims of a table file with the game, for `verify`. */
#ifndef BALLTAB_CLI_AUDIT_H
#define BALLTAB_CLI_AUDIT_H

#include "read/table_file.h"

enum { MAX_SHOWN = 10 };

struct extremes {
    uint64_t low;
    uint64_t high;
};

struct audit {
    struct game *game;
    const struct progress *progress;

    uint64_t cells;
    struct extremes piles;
    struct extremes limits;
    uint64_t differences; /* among the cells */
    uint64_t missing;     /* required piles */
    struct sink shown;    /* a line for each of the first MAX_SHOWN of both */
    bool fits_takes;      /* every cell so far is what a grid of --value take would hold */

    uint8_t *seen; /* a bit for each pile up to `required`, or NULL if none is required */
    uint32_t required;

    struct table table;
    struct cells values[VALUE_COUNT]; /* by pile, of those values that the file has */
    bool has_value[VALUE_COUNT];
    uint32_t admitted; /* piles up to here are known not to overflow */
    struct claim *queue;
    size_t queued;
    size_t queue_capacity;
};

/* The game must outlive the audit, which ends with audit_free. The caller frees `shown`. */
struct audit audit_start(struct game *game, const struct progress *progress);

/* Makes each missing pile up to `balls` a difference. */
bool audit_require(struct audit *audit, uint32_t balls, struct error *error);

/* A table_listener's `hear`. The results are complete only after audit_finish. */
bool audit_hear(void *context, const struct claim *claim, struct error *error);
bool audit_finish(struct audit *audit, struct error *error);
void audit_free(struct audit *audit);

#endif
