/* A quick 64-bit hash, which catches accidents and not forgers. Headers carry its results, so it
 * must never change. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)
#define HASH_PRIME UINT64_C(0x100000001b3)

/* FNV-1a. */
static inline void hash_bytes(uint64_t *hash, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        *hash = (*hash ^ (unsigned char)bytes[i]) * HASH_PRIME;
    }
}

/* One step for a whole number. The shift carries its high bits down again. */
static inline void hash_number(uint64_t *hash, uint64_t number) {
    *hash = (*hash ^ number) * HASH_PRIME;
    *hash ^= *hash >> 29;
}

/* With its NUL, so that neighbouring texts stay apart. */
static inline void hash_text(uint64_t *hash, const char *text) {
    do {
        hash_bytes(hash, text, 1);
    } while (*text++ != '\0');
}
