/* A file named on the command line, or standard input for "-". */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

struct input {
    FILE *file;
    const char *name;                  /* for messages */
    uint64_t size;                     /* 0 if it is not known */
    void (*warn)(const char *message); /* is told of what is read but may surprise; or NULL */
};

bool input_open(struct input *input, const char *path, void (*warn)(const char *message),
                struct error *error);

/* Steps over a UTF-8 byte-order mark at the start of an ordinary file, if it has one. Returns false
 * with errno set. */
bool input_skip_byte_order_mark(FILE *file);

/* Returns `ok`, unless closing is the first thing to fail. */
bool input_close(const struct input *input, bool ok, struct error *error);
