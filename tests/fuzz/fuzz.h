/* Each target checks, beyond the sanitizers, what its parser promises of an accepted input. */
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "io/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(condition) ((condition) ? (void)0 : abort())

/* The data and a NUL, for the caller to free. */
static inline char *fuzz_text(const uint8_t *data, size_t size) {
    char *const text = calloc(size + 1, 1);
    require(text != NULL);
    memcpy(text, data, size);
    return text;
}

/* Calls `read` on the data as a file. */
static inline void fuzz_file(const uint8_t *data, size_t size,
                             bool (*read)(const struct input *input, struct error *error)) {
    char *const bytes = fuzz_text(data, size);
    const struct input input = {.file = fmemopen(bytes, size, "r"), .name = "file", .size = size};
    struct error error = {""};
    if (input.file != NULL && !input_close(&input, read(&input, &error), &error)) {
        require(strncmp(error.message, "file:", strlen("file:")) == 0);
    }
    free(bytes);
}
