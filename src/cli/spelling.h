/* Finds the known word that a mistyped command or option was meant to be. */
#pragma once

#include <stdint.h>

/* It starts zeroed, but for `typed`, of which anything from an '=' on does not count. */
struct guess {
    const char *typed;
    const char *word; /* the nearest so far, or NULL if none was near */
    uint32_t distance;
};

/* A word is near if the typed one is its start, or is up to two slips of the hand from it. */
void guess_consider(struct guess *guess, const char *known);
