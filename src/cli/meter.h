/* Tells people of long work. On a terminal it is a line with the time left. Anywhere else it is one
 * warning, if the work looks like taking more than a minute. Work that looks like
 * needing more than 2 GB gets a warning in either place. All of it goes to standard error. */
#pragma once

#include <stdbool.h>

#include "base/progress.h"

/* A moment of the current activity. */
struct sample {
    double seconds; /* since its first report */
    double share;   /* done, of the work that remained at that report */
};

/* Times are in seconds. */
struct meter {
    bool is_terminal;
    bool is_drawn;
    bool has_warned_of_time;
    bool has_warned_of_memory;
    double next_draw;

    const char *activity; /* NULL between activities */
    double start;         /* of its first report */
    uint64_t done_at_start;
    struct sample samples[2]; /* the later is at least twice as old as the earlier */
};

struct progress meter_start(struct meter *meter);
void meter_clear(struct meter *meter);

/* For a run that ends far from its meter: erases the line that a terminal may be showing. */
void meter_erase_line(void);
