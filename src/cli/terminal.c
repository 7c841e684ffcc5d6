#include "cli/terminal.h"

#include <stdarg.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/number.h"
#include "base/text.h"
#include "base/util.h"

enum { USUAL_WIDTH = 80, MIN_WIDTH = 20, MAX_WIDTH = 100000 };

void terminal_say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
}

__attribute__((format(printf, 1, 0))) static void say_line(const char *format, va_list arguments) {
    struct error remark;
    (void)vsnprintf(remark.message, sizeof remark.message, format, arguments);
    char line[4 * sizeof remark.message] = ""; /* no escape is longer than four times its bytes */
    char *to = line;
    for (const char *at = remark.message; *at != '\0'; at += text_show(at).bytes) {
        to = stpcpy(to, *at == '\n' ? "\n" : text_show(at).text);
    }
    terminal_say("%s\n", line);
}

void terminal_report(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_line(format, arguments);
    va_end(arguments);
}

void terminal_remark(const char *kind, const char *format, ...) {
    terminal_say("balltab: %s: ", kind);
    va_list arguments;
    va_start(arguments, format);
    say_line(format, arguments);
    va_end(arguments);
}

void terminal_error(const char *message) {
    terminal_say("balltab: ");
    terminal_report("%s", message);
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

void terminal_print_paragraphs(struct sink *out, struct sink *text) {
    if (text->length > 0) {
        sink_char(out, '\n');
    }
    sink_wrap_and_free(out, text, "", terminal_width());
}
