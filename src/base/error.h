/* A failure travels upward as `false` and a message; only cli/ prints it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

struct error {
    char message[2048];
};

/* `return FAIL(error, "...")` names the cause, then the remedy after a semicolon. */
#define FAIL(error, ...) (error_set(error, __VA_ARGS__), false)

PRINTF_LIKE(2) void error_set(struct error *error, const char *format, ...);

/* Puts the place of a failure in front of its message. */
PRINTF_LIKE(2) void error_prepend(struct error *error, const char *format, ...);

/* Adds to the end of a message, such as a remedy that only the caller knows. */
PRINTF_LIKE(2) void error_append(struct error *error, const char *format, ...);

/* Adds two lines to the message: `source` around byte `place`, and a caret under that byte. */
void error_point_at(struct error *error, const char *source, size_t place);

/* The start of a user's text, fit for a message: short, and with invisible characters escaped. */
struct excerpt {
    char text[48];
};
struct excerpt error_excerpt(const char *text);
