/* Small helpers that every folder needs. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline uint32_t min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static inline uint32_t max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static inline uint64_t min_u64(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t max_u64(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

static inline uint32_t held_to(uint64_t value, uint32_t most) {
    return value < most ? (uint32_t)value : most;
}

/* Character classes that no locale changes. */
static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool has_digit(const char *text) {
    return strpbrk(text, "0123456789") != NULL;
}

static inline bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline const char *skip_spaces(const char *at) {
    while (is_space(*at)) {
        at++;
    }
    return at;
}

/* The length of the text before the first of the `stops`, less the spaces at its end. */
static inline size_t length_before(const char *text, const char *stops) {
    size_t length = strcspn(text, stops);
    while (length > 0 && is_space(text[length - 1])) {
        length--;
    }
    return length;
}

static inline bool is_printable(char c) {
    return c >= ' ' && c <= '~';
}

static inline bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* The noun ending for `count` things. */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}
