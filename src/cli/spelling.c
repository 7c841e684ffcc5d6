#include "cli/spelling.h"

#include <stdbool.h>
#include <string.h>

enum { MIN_START = 4 };

enum distance { ONE_SLIP, CUT_SHORT, TWO_SLIPS, FAR };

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

static enum distance measure(const char *typed, const char *known) {
    const size_t length = strcspn(typed, "=");
    if (within(typed, typed + length, known, 1)) {
        return ONE_SLIP;
    }
    if (length >= MIN_START && strncmp(typed, known, length) == 0) {
        return CUT_SHORT;
    }
    return within(typed, typed + length, known, 2) ? TWO_SLIPS : FAR;
}

void guess_consider(struct guess *guess, const char *known) {
    const enum distance distance = measure(guess->typed, known);
    if (distance != FAR && (guess->word == NULL || distance < guess->distance)) {
        *guess = (struct guess){guess->typed, known, distance};
    }
}
