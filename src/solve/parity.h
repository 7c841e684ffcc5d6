/* A quick way to ask whether some take leads into a set of piles, where the takes are many and
 * nearly all odd, as the primes are.
 *
 * A take and the pile that it leaves add up to the pile to move from. So that pile's parity pairs
 * each half of the takes with one half of the set. For each pair it is enough to walk the shorter
 * of the two lists, from the small takes up, until a take meets a pile of the set.
 *
 * Under the primes, one take is even and only a handful of the losing piles are. So an odd pile has
 * two very short walks. An even pile pairs the odd takes with the odd losing piles, and as both are
 * common, they meet within a few steps. The result is right whatever the lists turn out to be. */
#ifndef BALLTAB_SOLVE_PARITY_H
#define BALLTAB_SOLVE_PARITY_H

#include "base/bits.h"
#include "base/vector.h"
#include "game/game.h"

/* Rising numbers, in a list for each parity. Starts zeroed. */
struct halves {
    struct vector lists[2];
};

static inline bool halves_add(struct halves *halves, uint32_t number) {
    return vector_add(&halves->lists[number % 2], number);
}

void halves_free(const struct halves *halves);

/* The allowed takes up to the present pile. */
struct parity_takes {
    const struct runs *runs;
    size_t run;
    struct halves halves;
    uint8_t *bits;
};

/* Whether the takes up to `most` are so many, and so nearly all odd, that this search pays. */
bool parity_suits(const struct game *game, uint32_t most);

/* These two return false if memory runs out. The second must be called with 1, 2, 3 and so on up to
 * `balls`, as the piles reach them, so that the lengths of the lists can be compared. */
bool parity_takes_start(struct parity_takes *takes, const struct game *game, uint32_t balls);
bool parity_takes_extend(struct parity_takes *takes, uint32_t number);
void parity_takes_free(const struct parity_takes *takes);

/* A set of smaller piles: its lists, and a test for one pile. */
struct pile_set {
    const struct halves *halves;
    bool (*has)(const void *context, uint32_t balls);
    const void *context;
};

/* The smallest take of this parity that leads into the set, if it is below `bound`; else `bound`.
 */
static inline uint32_t parity_search_half(const struct parity_takes *takes, struct pile_set set,
                                          uint32_t balls, uint32_t parity, uint32_t bound) {
    const struct vector *const by_take = &takes->halves.lists[parity];
    const struct vector *const by_pile = &set.halves->lists[(balls + parity) % 2];
    if (by_take->count <= by_pile->count) {
        for (size_t i = 0; i < by_take->count && by_take->items[i] < bound; i++) {
            if (set.has(set.context, balls - by_take->items[i])) {
                return by_take->items[i];
            }
        }
        return bound;
    }
    for (size_t i = by_pile->count; i > 0 && balls - by_pile->items[i - 1] < bound; i--) {
        if (bits_have(takes->bits, balls - by_pile->items[i - 1])) {
            return balls - by_pile->items[i - 1];
        }
    }
    return bound;
}

/* The smallest take up to `limit` that leads from `balls` into the set; 0 if there is none. The
 * limit must be at most the pile. */
static inline uint32_t parity_search(const struct parity_takes *takes, struct pile_set set,
                                     uint32_t balls, uint32_t limit) {
    const uint32_t even = parity_search_half(takes, set, balls, 0, limit + 1);
    const uint32_t take = parity_search_half(takes, set, balls, 1, even);
    return take <= limit ? take : 0;
}

#endif
