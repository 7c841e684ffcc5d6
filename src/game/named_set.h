/* The sets of takes that have a name and no end, such as the squares. */
#pragma once

#include "game/runs.h"

enum set_kind {
    SET_SQUARES,
    SET_CUBES,
    SET_TRIANGULAR,
    SET_PRIMES,
    SET_FIBONACCI,
    SET_POWERS,
    SET_KINDS
};

/* The name of SET_POWERS is followed by its base, as in "powers-of-2". */
extern const char *const set_names[SET_KINDS];

struct named_set {
    enum set_kind kind;
    uint32_t base; /* of SET_POWERS, where it is at least 2; otherwise 0 */
};

/* Adds the set's members up to `most`, which is at least 2, in rising order. */
void named_set_expand(struct named_set set, uint32_t most, struct runs *runs);

bool named_set_has(struct named_set set, uint32_t take);
