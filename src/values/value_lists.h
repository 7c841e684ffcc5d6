/* The piles of a plain game, listed by their values, so that the search of solve/parity.h can tell
 * whether a take reaches a pile of a given value. */
#pragma once

#include "game/game.h"
#include "solve/parity.h"

struct value_lists {
    struct parity_takes takes;
    const uint32_t *values; /* by pile */
    struct classes *of_value;
    size_t count; /* one more than the largest value so far */
    size_t capacity;
    size_t most_values; /* with more, asking for each value costs more than trying each take */
};

/* The piles are added in turn from 0, each once its value is known, and only the next pile can be
 * asked about. */
struct value_lists value_lists_start(const struct game *game, const struct runs *runs,
                                     const uint32_t *values, uint32_t balls, uint32_t modulus);
void value_lists_add(struct value_lists *lists, uint32_t balls);
void value_lists_free(const struct value_lists *lists);

static inline bool value_lists_pay(const struct value_lists *lists) {
    return lists->count <= lists->most_values;
}

/* Whether a take up to `limit`, which is at most `balls`, leaves a pile of this value. */
bool value_lists_reach(const struct value_lists *lists, uint32_t balls, uint32_t limit,
                       uint32_t value);
