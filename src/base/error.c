#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { CONTEXT_BYTES = 34 }; /* shown on each side of a caret */

/* A message that is too long for its buffer is cut, which is no reason to fail again. */
static void append(struct error *error, const char *text) {
    const size_t used = strlen(error->message);
    const size_t length = strnlen(text, sizeof error->message - used - 1);
    memcpy(error->message + used, text, length);
    error->message[used + length] = '\0';
}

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
    append(error, cause.message);
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Copies at most `most` bytes and ends between characters; returns how many it copied. */
static size_t copy_printable(char *to, const char *text, size_t most) {
    size_t length = strnlen(text, most);
    while (length > 0 && continues_character(text[length])) {
        length--;
    }
    for (size_t i = 0; i < length; i++) {
        to[i] = text[i];
        if ((unsigned char)text[i] < ' ' || text[i] == 0x7F) {
            to[i] = ' ';
        }
    }
    to[length] = '\0';
    return length;
}

void error_point_at(struct error *error, const char *source, size_t place) {
    const size_t start = place > CONTEXT_BYTES ? place - CONTEXT_BYTES : 0;
    char shown[2 * CONTEXT_BYTES + 1];
    const size_t length = copy_printable(shown, source + start, sizeof shown - 1);

    append(error, start > 0 ? "\n    ..." : "\n    ");
    append(error, shown);
    append(error, source[start + length] != '\0' ? "...\n    " : "\n    ");
    append(error, start > 0 ? "   " : "");
    for (size_t i = start; i < place; i++) {
        append(error, continues_character(source[i]) ? "" : " ");
    }
    append(error, "^");
}

struct excerpt error_excerpt(const char *text) {
    struct excerpt excerpt;
    const size_t length = copy_printable(excerpt.text, text, sizeof excerpt.text - sizeof "...");
    if (text[length] != '\0') {
        memcpy(excerpt.text + length, "...", sizeof "...");
    }
    return excerpt;
}
