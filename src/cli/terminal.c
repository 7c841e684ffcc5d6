#include "cli/terminal.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "base/number.h"
#include "base/text.h"
#include "base/util.h"

enum { USUAL_WIDTH = 80, MIN_WIDTH = 20, MAX_WIDTH = 100000 };
enum { FIRST_DRAW_MS = 700, REDRAW_MS = 100, METER_WIDTH = 24 };

void terminal_say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
}

void terminal_remark(const char *kind, const char *format, ...) {
    struct error remark;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(remark.message, sizeof remark.message, format, arguments);
    va_end(arguments);

    char line[4 * sizeof remark.message] = ""; /* no escape is longer than four times its bytes */
    char *to = line;
    for (const char *at = remark.message; *at != '\0'; at += text_show(at).bytes) {
        to = stpcpy(to, *at == '\n' ? "\n" : text_show(at).text);
    }
    terminal_say("balltab: %s%s%s\n", kind, *kind != '\0' ? ": " : "", line);
}

void terminal_error(const char *message) {
    terminal_remark("", "%s", message);
}

void terminal_warn(const char *message) {
    terminal_remark("warning", "%s", message);
}

uint32_t terminal_width(void) {
    const char *const setting = getenv("COLUMNS");
    uint64_t width = 0;
    struct error ignored;
    if (setting == NULL || !number_parse(setting, NUMBER_TYPED, MAX_WIDTH, &width, &ignored)) {
        struct winsize size = {0};
        width = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
    }
    return width == 0 ? USUAL_WIDTH : max_u32((uint32_t)width, MIN_WIDTH);
}

bool terminal_has_colour(void) {
    const char *const refusal = getenv("NO_COLOR");
    const char *const kind = getenv("TERM");
    return isatty(STDOUT_FILENO) && (refusal == NULL || *refusal == '\0') &&
           (kind == NULL || strcmp(kind, "dumb") != 0);
}

static int64_t now_ms(void) {
    struct timespec now;
    if (clock_gettime(CLOCK_MONOTONIC, &now) != 0) {
        return 0;
    }
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void meter_clear(struct meter *meter) {
    if (meter->is_drawn) {
        terminal_say("\r%*s\r", METER_WIDTH, "");
        meter->is_drawn = false;
    }
}

static void draw(void *context, const char *activity, uint64_t done, uint64_t total) {
    struct meter *const meter = context;
    const int64_t now = now_ms();
    if (done >= total) {
        meter_clear(meter);
    } else if (now >= meter->next_draw) {
        terminal_say("\r%-10s %3u%% ", activity, (unsigned)(100 * done / total));
        meter->next_draw = now + REDRAW_MS;
        meter->is_drawn = true;
    }
}

struct progress meter_start(struct meter *meter) {
    *meter = (struct meter){isatty(STDERR_FILENO) ? now_ms() + FIRST_DRAW_MS : INT64_MAX, false};
    return (struct progress){draw, meter};
}
