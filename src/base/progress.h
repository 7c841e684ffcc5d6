/* How long work tells its caller where it stands. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct progress {
    void (*report)(void *context, const char *activity, uint64_t done, uint64_t total);
    void *context;
    /* NULL, or where work whose memory grows with its results says how much it has needed: `bytes`
     * for this share of the work, and `bytes_at_half` for half that share. */
    void (*weigh)(void *context, double share, uint64_t bytes, uint64_t bytes_at_half);
};

/* Costs about a clock reading, so call it per batch of work, and last with `done` equal to
 * `total`. `progress` may be NULL. */
static inline void progress_report(const struct progress *progress, const char *activity,
                                   uint64_t done, uint64_t total) {
    if (progress != NULL) {
        progress->report(progress->context, activity, done, total);
    }
}

/* Counts the steps of a loop, and reports after every so many. */
struct pace {
    const struct progress *progress;
    const char *activity;
    uint64_t total;
    uint64_t unreported;
};

/* Adds the steps that it took to get to `done`. A step is a few nanoseconds of work. */
static inline void pace_count(struct pace *pace, uint64_t steps, uint64_t done) {
    enum { STEPS_PER_REPORT = 1 << 18 };
    pace->unreported += steps;
    if (pace->unreported >= STEPS_PER_REPORT) {
        progress_report(pace->progress, pace->activity, done, pace->total);
        pace->unreported = 0;
    }
}

/* The activity of a search, which may end long before its total. */
#define PROGRESS_SEARCHING "searching"

/* A search that solves ever larger tables. Each is quick, and only the whole shows how long the
 * work may be. The caller reports the search's end to `outer`. */
struct search_progress {
    const struct progress *outer;
    uint64_t last_pile;
};

static inline void search_progress_report(void *context, const char *activity, uint64_t done,
                                          uint64_t total) {
    const struct search_progress *const search = context;
    (void)activity;
    (void)total;
    progress_report(search->outer, PROGRESS_SEARCHING, done, search->last_pile);
}
