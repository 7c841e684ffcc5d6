/* Buffered text, on its way to a file or gathered in memory.
 *
 * The first failure to drain sticks and turns later writes into nothing, so a writer checks
 * `failure` only where it wants to stop early, and the owner checks it once at the end. A sink in
 * memory cannot fail. */
#pragma once

#include <stdint.h>

#include "base/error.h"

/* A zeroed sink gathers its text in memory. */
struct sink {
    int (*drain)(void *context, const char *bytes, size_t length); /* returns 0 or an errno */
    void *context;
    char *bytes;
    size_t length;
    size_t capacity;
    int failure; /* an errno, or 0 */
};

void sink_write(struct sink *sink, const char *bytes, size_t length);
void sink_put(struct sink *sink, const char *text);
void sink_char(struct sink *sink, char c);
void sink_number(struct sink *sink, int64_t value);
PRINTF_LIKE(2) void sink_format(struct sink *sink, const char *format, ...);

/* Puts `gap` in front of an item of a list, unless its index is 0. */
void sink_separate(struct sink *sink, uint64_t index, const char *gap);

/* Puts what stands in front of an item of a list in a sentence: nothing in front of the first,
 * `last_gap` in front of the last, and a comma in front of the others. */
void sink_separate_words(struct sink *sink, size_t index, size_t count, const char *last_gap);

/* Puts a parenthesis into a formula or into C, where one is needed. */
void sink_parenthesis(struct sink *sink, bool is_needed, char parenthesis);

/* Writes the `length` bytes of `unit`, `count` times over, at the speed of memcpy. */
void sink_repeat(struct sink *sink, const char *unit, size_t length, size_t count);

/* Writes the words that were gathered in memory, and frees them. Each line starts with `margin`,
 * and breaks at a newline, or at a space to stay within `width` columns; a longer word stays whole.
 */
void sink_wrap_and_free(struct sink *sink, struct sink *words, const char *margin, size_t width);

/* Hands all that is buffered to `drain`. */
void sink_flush(struct sink *sink);

/* The text of a sink in memory, valid until the next write. */
const char *sink_text(struct sink *sink);

/* Frees the buffer. A sink in memory is then empty, and can be used again. */
void sink_free(struct sink *sink);
