/* How long work tells its caller where it stands. */
#ifndef BALLTAB_BASE_PROGRESS_H
#define BALLTAB_BASE_PROGRESS_H

#include <stddef.h>
#include <stdint.h>

struct progress {
    void (*report)(void *context, const char *activity, uint64_t done, uint64_t total);
    void *context;
};

/* Costs about a clock reading, so call it per batch of work, and last with `done` equal to
 * `total`. `progress` may be NULL. */
static inline void progress_report(const struct progress *progress, const char *activity,
                                   uint64_t done, uint64_t total) {
    if (progress != NULL) {
        progress->report(progress->context, activity, done, total);
    }
}

#endif
