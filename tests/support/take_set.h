/* A seeded random game whose limit depends on the pile alone, and its solution by the reference. */
#pragma once

#include "game/game.h"
#include "reference/piles.h"

enum take_style {
    SCATTERED,
    WITH_LONG_RUNS,
    MOSTLY_ODD,  /* and many */
    TAKE_STYLES, /* those above are quick to solve */
    MOSTLY_EVEN  /* and very many, with no limit */
};

struct take_set {
    struct game game;
    struct reference_pile *piles;
};

struct take_set take_set_random(uint64_t seed, enum take_style style, uint32_t balls, bool misere);
void take_set_free(struct take_set *set);
