#include "base/sink.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"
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

static void make_room(struct sink *sink, size_t length) {
    sink_flush(sink);
    if (sink->length + length >= sink->capacity) {
        sink->capacity = 2 * (sink->length + length) + (sink->drain ? DRAIN_BYTES : 64);
        sink->bytes = memory_resize(sink->bytes, sink->capacity, 1);
    }
}

/* Lengthens the text and returns its new part, with a spare byte after it. */
static inline char *extend(struct sink *sink, size_t length) {
    if (sink->length + length >= sink->capacity) {
        make_room(sink, length);
    }
    sink->length += length;
    return sink->bytes + sink->length - length;
}

void sink_write(struct sink *sink, const char *bytes, size_t length) {
    memcpy(extend(sink, length), bytes, length);
}

void sink_put(struct sink *sink, const char *text) {
    sink_write(sink, text, strlen(text));
}

void sink_char(struct sink *sink, char c) {
    *extend(sink, 1) = c;
}

void sink_number(struct sink *sink, int64_t value) {
    uint64_t magnitude = (uint64_t)value;
    if (value < 0) {
        sink_char(sink, '-');
        magnitude = -magnitude;
    }
    uint32_t digits = number_digits(magnitude);
    char *const to = extend(sink, digits);
    for (; digits > 0; magnitude /= 10) {
        to[--digits] = (char)('0' + magnitude % 10);
    }
}

void sink_format(struct sink *sink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0) { /* only a text of gigabytes is too long to count */
        memory_run_out();
    }
    va_start(arguments, format);
    (void)vsnprintf(extend(sink, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void sink_separate(struct sink *sink, uint64_t index, const char *gap) {
    if (index > 0) {
        sink_put(sink, gap);
    }
}

void sink_separate_words(struct sink *sink, size_t index, size_t count, const char *last_gap) {
    sink_separate(sink, index, index + 1 < count ? ", " : last_gap);
}

void sink_parenthesis(struct sink *sink, bool is_needed, char parenthesis) {
    sink_write(sink, &parenthesis, is_needed);
}

void sink_repeat(struct sink *sink, const char *unit, size_t length, size_t count) {
    while (count > 0) {
        const size_t units = count * length <= REPEAT_BYTES ? count : REPEAT_BYTES / length + 1;
        const size_t total = units * length;
        char *const to = extend(sink, total);
        memcpy(to, unit, length);
        for (size_t done = length; done < total; done *= 2) {
            memcpy(to + done, to, done < total - done ? done : total - done);
        }
        count -= units;
    }
}

void sink_wrap_and_free(struct sink *sink, struct sink *words, const char *margin, size_t width) {
    for (const char *text = sink_text(words); *text != '\0';) {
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
    sink_free(words);
}

const char *sink_text(struct sink *sink) {
    if (sink->bytes == NULL) {
        return "";
    }
    sink->bytes[sink->length] = '\0';
    return sink->bytes;
}

void sink_free(struct sink *sink) {
    free(sink->bytes);
    sink->bytes = NULL;
    sink->length = 0;
    sink->capacity = 0;
}
