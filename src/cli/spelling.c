#include "cli/spelling.h"

#include <stdint.h>
#include <string.h>

enum { MAX_SLIPS = 2, MIN_START = 4 };

/* A slip is a letter added, dropped or changed. */
static bool within(const char *typed, const char *end, const char *known, uint32_t slips) {
    while (typed < end && *typed == *known) {
        typed++;
        known++;
    }
    const bool more_typed = typed < end;
    const bool more_known = *known != '\0';
    if (!more_typed && !more_known) {
        return true;
    }
    return slips > 0 &&
           ((more_typed && within(typed + 1, end, known, slips - 1)) ||
            (more_known && within(typed, end, known + 1, slips - 1)) ||
            (more_typed && more_known && within(typed + 1, end, known + 1, slips - 1)));
}

bool spelling_is_close(const char *typed, const char *known) {
    const size_t length = strcspn(typed, "=");
    return (length >= MIN_START && strncmp(typed, known, length) == 0) ||
           within(typed, typed + length, known, MAX_SLIPS);
}
