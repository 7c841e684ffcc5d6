/* The takes of a named set, worked out here so that the yardsticks share no code with src/. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Lists the primes less `minus`. */
static inline void list_primes(uint32_t *takes, uint32_t balls, uint32_t minus) {
    bool *const is_composite = calloc(balls + 2, 1);
    if (is_composite == NULL) {
        abort();
    }
    for (uint64_t n = 2; n <= balls + minus; n++) {
        if (!is_composite[n]) {
            *takes++ = (uint32_t)n - minus;
            for (uint64_t multiple = n * n; multiple <= balls + minus; multiple += n) {
                is_composite[multiple] = true;
            }
        }
    }
    free(is_composite);
}

static inline uint64_t next_member(const char *name, uint64_t place, uint64_t last,
                                   uint64_t before) {
    switch (name[0]) {
    case 's':
        return place * place;
    case 'c':
        return place * place * place;
    case 't':
        return last + place;
    case 'f':
        return last + before;
    default:
        return last * strtoul(strrchr(name, '-') + 1, NULL, 10);
    }
}

/* The takes up to `balls` in rising order, and then a 0. Besides the names that balltab knows,
 * there is "primes-1". */
static inline uint32_t *list_members(const char *name, uint32_t balls) {
    uint32_t *const takes = calloc(balls + 2, sizeof *takes);
    if (takes == NULL) {
        abort();
    }
    if (strncmp(name, "primes", strlen("primes")) == 0) {
        list_primes(takes, balls, strchr(name, '-') != NULL);
        return takes;
    }
    for (uint64_t count = 0, member = 1, before = 1; member <= balls;) {
        takes[count++] = (uint32_t)member;
        member = next_member(name, count + 1, member, before);
        before = takes[count - 1];
    }
    return takes;
}
