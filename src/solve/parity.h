/* A quick way to ask whether some take leads into a set of piles, where the takes are many and
 * nearly all odd, as the primes are.
 *
 * A take and the pile that it leaves add up to the pile to move from. So that pile's parity pairs
 * each half of the takes with one half of the set. For each pair it is enough to walk the shorter
 * of the two lists, from the small takes up, until a take meets a pile of the set.
 *
 * Under the primes, one take is even and only a handful of the losing piles are. So an odd pile has
 * two very short walks. An even pile pairs the odd takes with the odd losing piles, and as both are
 * common, they meet within a few steps. The result is right whatever the lists turn out to be.
 *
 * The same holds for the remainders by any modulus, of which parity is the case 2. The primes also
 * avoid the multiples of 3 and of 5, and a set of piles can lie just where only such takes would
 * reach it. Two long lists then never meet, unless they are parted by their remainders by 30. */
#pragma once

#include "base/bits.h"
#include "base/vector.h"
#include "game/runs.h"

/* The two moduli. The wide one costs more for each search, and spares the walks in vain. */
enum { BY_PARITY = 2, BY_WIDE_MODULUS = 30 };

/* Rising numbers, in a list for each remainder. Starts zeroed. */
struct classes {
    struct vector lists[BY_WIDE_MODULUS];
};

void classes_free(const struct classes *classes);

/* The allowed takes up to the present pile. */
struct parity_takes {
    const struct runs *runs;
    size_t run;
    uint32_t modulus;
    struct classes classes;
    uint64_t *bits;
};

static inline void classes_add(struct classes *classes, const struct parity_takes *takes,
                               uint32_t number) {
    vector_add(&classes->lists[number % takes->modulus], number);
}

/* Whether the takes up to `most` are so many, and so nearly all odd, that this search pays. */
bool parity_suits(const struct runs *runs, uint32_t most);

/* The second must be called with 1, 2, 3 and so on up to `balls`, as the piles reach them, so that
 * the lengths of the lists can be compared. */
struct parity_takes parity_takes_start(const struct runs *runs, uint32_t balls, uint32_t modulus);
void parity_takes_extend(struct parity_takes *takes, uint32_t number);
void parity_takes_free(const struct parity_takes *takes);

/* A set of smaller piles: its lists, and a test for one pile. */
struct pile_set {
    const struct classes *classes;
    bool (*has)(const void *context, uint32_t balls);
    const void *context;
};

/* The smallest take with this remainder that leads into the set, if it is below `bound`; else
 * `bound`. The piles that such takes leave have the remainder `of_pile`. */
static inline uint32_t parity_search_class(const struct parity_takes *takes, struct pile_set set,
                                           uint32_t balls, uint32_t of_take, uint32_t of_pile,
                                           uint32_t bound) {
    const struct vector *const by_take = &takes->classes.lists[of_take];
    const struct vector *const by_pile = &set.classes->lists[of_pile];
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

/* The smallest take up to `limit` that leads from `balls` into the set, or if `any_will_do` the
 * first that is found; 0 if there is none. The limit must be at most the pile. */
static inline uint32_t parity_search(const struct parity_takes *takes, struct pile_set set,
                                     uint32_t balls, uint32_t limit, bool any_will_do) {
    uint32_t take = limit + 1;
    if (takes->modulus == BY_PARITY) { /* the loop below costs a fifth more here */
        take = parity_search_class(takes, set, balls, 0, balls % 2, take);
        take = parity_search_class(takes, set, balls, 1, 1 - balls % 2, take);
        return take <= limit ? take : 0;
    }
    uint32_t of_pile = balls % BY_WIDE_MODULUS;
    for (uint32_t of_take = 0; of_take < BY_WIDE_MODULUS && !(any_will_do && take <= limit);
         of_take++) {
        take = parity_search_class(takes, set, balls, of_take, of_pile, take);
        of_pile = (of_pile > 0 ? of_pile : BY_WIDE_MODULUS) - 1;
    }
    return take <= limit ? take : 0;
}
