/* What a header answers, before anything is decided about how it is stored or worded. */
#ifndef BALLTAB_WRITE_HEADER_ANSWERS_H
#define BALLTAB_WRITE_HEADER_ANSWERS_H

#include "write/format.h"

struct answers {
    const struct request *request;

    const struct table *table;        /* these two under every layout but the pattern */
    struct cells extras[VALUE_COUNT]; /* by pile, for each value of --with */

    struct pattern pattern; /* these two under the pattern layout */
    struct grundy_pattern grundy;
};

/* Refuses a --with that the game or the size rules out. */
bool answers_admit(const struct request *request, struct error *error);

/* The table is NULL if the request needs none. Call answers_free in any case. */
bool answers_make(struct answers *answers, const struct request *request, const struct table *table,
                  const struct progress *progress, struct error *error);
void answers_free(struct answers *answers);

/* A value of --with. */
uint32_t answers_extra(const struct answers *answers, enum value value, uint32_t balls);

/* A hash of the game, the size, the options and the answers. Committed headers carry it, so it must
 * stay the same in every release. */
uint64_t answers_meaning(const struct answers *answers, const char *prefix);

#endif
