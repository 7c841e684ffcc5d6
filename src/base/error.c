#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { CONTEXT_BYTES = 34 }; /* shown on each side of a caret */

void error_set(struct error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
}

void error_prepend(struct error *error, const char *format, ...) {
    const struct error cause = *error;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error_append(error, "%s", cause.message);
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Shows as many whole characters as fit in `room` bytes with a NUL. Returns where it stopped. */
static const char *copy_shown(char *to, size_t room, const char *text, const char *end) {
    *to = '\0';
    while (text < end) {
        const struct shown shown = text_show(text);
        const size_t length = strlen(shown.text);
        if (length >= room) {
            break;
        }
        memcpy(to, shown.text, length + 1);
        to += length;
        room -= length;
        text += shown.bytes;
    }
    return text;
}

/* A message that is too long for its buffer is cut, which is no reason to fail again. */
void error_append(struct error *error, const char *format, ...) {
    const size_t length = strlen(error->message);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message + length, sizeof error->message - length, format, arguments);
    va_end(arguments);
}

void error_point_at(struct error *error, const char *source, size_t place) {
    size_t start = place > CONTEXT_BYTES ? place - CONTEXT_BYTES : 0;
    while (start > 0 && continues_character(source[start])) {
        start--;
    }
    char shown[8 * CONTEXT_BYTES];
    const char *const end = source + start + strnlen(source + start, CONTEXT_BYTES + CONTEXT_BYTES);
    const char *const rest = copy_shown(shown, sizeof shown, source + start, end);

    const int cut_before = start > 0 ? 3 : 0; /* the dots that stand for text left out */
    const int cut_after = *rest != '\0' ? 3 : 0;
    error_append(error, "\n    %.*s%s%.*s\n    %*s", cut_before, "...", shown, cut_after, "...",
                 cut_before, "");
    for (const char *at = source + start; at < source + place; at += text_show(at).bytes) {
        error_append(error, "%*s", (int)text_show(at).columns, "");
    }
    error_append(error, "^");
}

struct excerpt error_excerpt(const char *text) {
    struct excerpt excerpt;
    const size_t room = sizeof excerpt.text - strlen("...");
    if (*copy_shown(excerpt.text, room, text, text + strnlen(text, room)) != '\0') {
        memcpy(excerpt.text + strlen(excerpt.text), "...", sizeof "...");
    }
    return excerpt;
}
