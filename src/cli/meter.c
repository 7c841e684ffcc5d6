#include "cli/meter.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "cli/terminal.h"

enum { METER_WIDTH = 48, DURATION_WIDTH = 22 };

#define MINUTE 60.0
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
#define GIGABYTE 1e9

/* In seconds. A projection from less than `judged_after` is too unsure for a warning. */
static const double first_draw = 0.7;
static const double redraw = 0.1;
static const double judged_after = 2;

/* In bytes. A projection from less memory than `weighed_after` is too unsure for a warning. */
static const double much_memory = 2 * GIGABYTE;
static const double weighed_after = 0.05 * GIGABYTE;

static double seconds_now(void) {
    struct timespec now;
    return clock_gettime(CLOCK_MONOTONIC, &now) == 0
               ? (double)now.tv_sec + (double)now.tv_nsec / 1e9
               : 0;
}

/* Later piles often cost more, so that the time grows as a power of the share done, between the
 * first and the second. An earlier sample tells which. */
static double seconds_left(struct sample earlier, struct sample now) {
    double power = 1;
    if (earlier.seconds > 0 && earlier.share > 0 && now.share > earlier.share) {
        power = log(now.seconds / earlier.seconds) / log(now.share / earlier.share);
    }
    return now.seconds * (pow(now.share, -fmin(fmax(power, 1), 2)) - 1);
}

struct duration {
    char text[32];
};

static struct duration in_words(double seconds, const char *ending) {
    static const struct {
        double seconds;
        const char *name;
    } units[] = {{DAY, "days"}, {HOUR, "hours"}, {MINUTE, "minutes"}, {1, "seconds"}};
    size_t i = 0;
    while (units[i].seconds > 1 && seconds < 2 * units[i].seconds) {
        i++;
    }
    struct duration duration;
    (void)snprintf(duration.text, sizeof duration.text, "%.0f %s %s",
                   fmax(seconds / units[i].seconds, 2), units[i].name, ending);
    return duration;
}

void meter_erase_line(void) {
    if (isatty(STDERR_FILENO)) {
        terminal_say("\r%*s\r", METER_WIDTH, "");
    }
}

void meter_clear(struct meter *meter) {
    if (meter->is_drawn) {
        meter_erase_line();
        meter->is_drawn = false;
    }
}

static void tell(struct meter *meter, struct sample now, double share_of_all) {
    const double left = seconds_left(meter->samples[0], now);
    const bool may_end_early = strcmp(meter->activity, PROGRESS_SEARCHING) == 0;
    if (meter->is_terminal) {
        terminal_say("\r%-10s %3.0f%%", meter->activity, floor(100 * share_of_all));
        terminal_say(", %s %-*s", may_end_early ? "up to" : "about", DURATION_WIDTH,
                     in_words(left, "left").text);
        meter->is_drawn = true;
    } else if (!meter->has_warned_of_time && now.seconds >= judged_after &&
               now.seconds + left > MINUTE) {
        if (may_end_early) {
            terminal_remark("warning",
                            "searching will take about %s, unless it finds a period; fewer balls "
                            "would be quicker",
                            in_words(left, "more").text);
        } else {
            terminal_remark("warning", "%s will take about %s; fewer balls would be quicker",
                            meter->activity, in_words(left, "more").text);
        }
        meter->has_warned_of_time = true;
    }
}

/* An activity is timed from its first report, so that its set-up enters no estimate. */
static void report(void *context, const char *activity, uint64_t done, uint64_t total) {
    struct meter *const meter = context;
    const double time = seconds_now();
    if (done >= total) {
        meter->activity = NULL;
        meter_clear(meter);
        return;
    }
    if (meter->activity == NULL || strcmp(meter->activity, activity) != 0 ||
        done < meter->done_at_start) {
        meter->activity = activity;
        meter->start = time;
        meter->done_at_start = done;
        meter->next_draw = fmax(meter->next_draw, time + redraw);
        memset(meter->samples, 0, sizeof meter->samples);
    }
    const struct sample now = {time - meter->start, (double)(done - meter->done_at_start) /
                                                        (double)(total - meter->done_at_start)};
    if (now.seconds >= 2 * meter->samples[1].seconds) {
        meter->samples[0] = meter->samples[1];
        meter->samples[1] = now;
    }
    if (time >= meter->next_draw && now.share > 0) {
        tell(meter, now, (double)done / (double)total);
        meter->next_draw = time + redraw;
    }
}

/* Each doubling of the share is taken to multiply the memory by as much as the last one did. */
static void weigh(void *context, double share, uint64_t bytes, uint64_t bytes_at_half) {
    struct meter *const meter = context;
    const double growth = fmin((double)bytes / (double)(bytes_at_half + 1), 4);
    const double needed = (double)bytes * pow(growth, -log2(share));
    if (!meter->has_warned_of_memory && (double)bytes >= weighed_after && needed > much_memory) {
        meter_clear(meter);
        terminal_remark("warning",
                        "this may need about %.0f GB of memory; fewer balls would need less",
                        needed / GIGABYTE);
        meter->has_warned_of_memory = true;
    }
}

struct progress meter_start(struct meter *meter) {
    *meter = (struct meter){.is_terminal = isatty(STDERR_FILENO),
                            .next_draw = seconds_now() + first_draw};
    return (struct progress){report, meter, weigh};
}
