/* All memory comes from here, and no request for it can fail: running out ends the run. What these
 * functions return goes to free(). */
#pragma once

#include "base/util.h"

/* Names the function that reports a lack of memory. It must not return. */
void memory_set_last_resort(void (*end_run)(const char *message));

/* Names work whose size does not go with the balls that the user asked for, such as "reading the
 * file", so that a lack of memory is not blamed on those. NULL ends it. */
void memory_name_work(const char *work);

/* For a library that could not allocate. */
_Noreturn void memory_run_out(void);

/* An array of `count` zeroed items, and the same array with room for another number of items. */
__attribute__((returns_nonnull)) void *memory_zeroed(size_t count, size_t item_size);
__attribute__((returns_nonnull)) void *memory_resize(void *items, size_t count, size_t item_size);

/* Returns `items` with room for one more after the first `count`. */
static inline void *memory_grow(void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count < *capacity) {
        return items;
    }
    *capacity = 2 * count + 16;
    return memory_resize(items, *capacity, item_size);
}

/* A copy of the first `length` bytes of a text, or of all of it, with a NUL. */
char *memory_copy_start(const char *text, size_t length);

static inline char *memory_copy_text(const char *text) {
    return memory_copy_start(text, strlen(text));
}

/* Makes room for the piles up to `balls`. The array, which is NULL at first, keeps its first `kept`
 * numbers, and the rest are 0. */
uint32_t *memory_grow_piles(uint32_t *numbers, uint32_t kept, uint32_t balls);
