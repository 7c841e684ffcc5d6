#include "base/sink.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"

enum { DRAIN_BYTES = 256 * 1024, REPEAT_BYTES = 32 * 1024 };

void sink_flush(struct sink *sink) {
    if (sink->drain != NULL && sink->length > 0) {
        if (sink->failure == 0) {
            sink->failure = sink->drain(sink->context, sink->bytes, sink->length);
        }
        sink->length = 0;
    }
}

static bool make_room(struct sink *sink, size_t length) {
    sink_flush(sink);
    if (sink->failure == 0 && sink->length + length >= sink->capacity) {
        const size_t capacity = 2 * (sink->length + length) + (sink->drain ? DRAIN_BYTES : 64);
        char *const bytes = realloc(sink->bytes, capacity);
        if (bytes == NULL) {
            sink->failure = ENOMEM;
            return false;
        }
        sink->bytes = bytes;
        sink->capacity = capacity;
    }
    return sink->failure == 0;
}

/* Lengthens the text and returns its new part, with a spare byte after it; NULL on failure. */
static inline char *extend(struct sink *sink, size_t length) {
    if (sink->length + length >= sink->capacity && !make_room(sink, length)) {
        return NULL;
    }
    sink->length += length;
    return sink->bytes + sink->length - length;
}

void sink_write(struct sink *sink, const char *bytes, size_t length) {
    char *const to = extend(sink, length);
    if (to != NULL) {
        memcpy(to, bytes, length);
    }
}

void sink_put(struct sink *sink, const char *text) {
    sink_write(sink, text, strlen(text));
}

void sink_char(struct sink *sink, char c) {
    sink_write(sink, &c, 1);
}

void sink_number(struct sink *sink, int64_t value) {
    uint64_t magnitude = (uint64_t)value;
    if (value < 0) {
        sink_char(sink, '-');
        magnitude = -magnitude;
    }
    uint32_t digits = number_digits(magnitude);
    char *const to = extend(sink, digits);
    for (; to != NULL && digits > 0; magnitude /= 10) {
        to[--digits] = (char)('0' + magnitude % 10);
    }
}

void sink_format(struct sink *sink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0) {
        sink->failure = EOVERFLOW;
        return;
    }
    char *const to = extend(sink, (size_t)length);
    if (to != NULL) {
        va_start(arguments, format);
        (void)vsnprintf(to, (size_t)length + 1, format, arguments);
        va_end(arguments);
    }
}

void sink_repeat(struct sink *sink, const char *unit, size_t length, size_t count) {
    while (count > 0) {
        const size_t units = count * length <= REPEAT_BYTES ? count : REPEAT_BYTES / length + 1;
        const size_t total = units * length;
        char *const to = extend(sink, total);
        if (to == NULL) {
            return;
        }
        memcpy(to, unit, length);
        for (size_t done = length; done < total; done *= 2) {
            memcpy(to + done, to, done < total - done ? done : total - done);
        }
        count -= units;
    }
}

void sink_wrap(struct sink *sink, const char *text, const char *margin, size_t width) {
    while (*text != '\0') {
        size_t length = strcspn(text, " \n");
        while (text[length] == ' ') {
            const size_t longer = length + 1 + strcspn(text + length + 1, " \n");
            if (strlen(margin) + longer > width) {
                break;
            }
            length = longer;
        }
        sink_put(sink, margin);
        sink_write(sink, text, length);
        sink_char(sink, '\n');
        text += length + (text[length] != '\0');
    }
}

const char *sink_text(struct sink *sink) {
    if (sink->failure != 0 || sink->bytes == NULL) {
        return "";
    }
    sink->bytes[sink->length] = '\0';
    return sink->bytes;
}

bool sink_free(struct sink *sink) {
    free(sink->bytes);
    sink->bytes = NULL;
    sink->length = 0;
    sink->capacity = 0;
    return sink->failure == 0;
}

void sink_free_into(struct sink *sink, struct sink *owner) {
    if (!sink_free(sink) && owner->failure == 0) {
        owner->failure = sink->failure;
    }
}

void sink_wrap_and_free(struct sink *out, struct sink *text, const char *margin, size_t width) {
    sink_wrap(out, sink_text(text), margin, width);
    sink_free_into(text, out);
}
