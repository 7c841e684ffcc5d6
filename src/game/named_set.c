#include "game/named_set.h"

#include "base/bits.h"
#include "base/util.h"

const char *const set_names[SET_KINDS] = {"squares", "cubes",     "triangular",
                                          "primes",  "fibonacci", "powers-of-"};

static bool add(struct runs *runs, uint64_t take, struct error *error) {
    return runs_add(runs, (struct take_run){(uint32_t)take, (uint32_t)take}, error);
}

/* The sieve of Eratosthenes, with a bit for each odd number. */
static bool add_primes(uint32_t most, struct runs *runs, struct error *error) {
    uint8_t *const is_composite = bits_make(most / 2);
    bool ok = is_composite != NULL ? add(runs, 2, error) : FAIL_MEMORY(error);
    for (uint64_t odd = 3; ok && odd <= most; odd += 2) {
        if (bits_have(is_composite, (uint32_t)(odd / 2))) {
            continue;
        }
        ok = add(runs, odd, error);
        for (uint64_t multiple = odd * odd; multiple <= most; multiple += 2 * odd) {
            bits_add(is_composite, (uint32_t)(multiple / 2));
        }
    }
    free(is_composite);
    return ok;
}

/* The member in this place, counted from 1, given the two members before it. */
static uint64_t member_at(struct named_set set, uint64_t place, uint64_t last, uint64_t before) {
    switch (set.kind) {
    case SET_SQUARES:
        return place * place;
    case SET_CUBES:
        return place * place * place;
    case SET_TRIANGULAR:
        return last + place;
    case SET_FIBONACCI:
        return last + before;
    default:
        return last * set.base;
    }
}

bool named_set_expand(struct named_set set, uint32_t most, struct runs *runs, struct error *error) {
    if (set.kind == SET_PRIMES) {
        return add_primes(most, runs, error);
    }
    bool ok = true;
    for (uint64_t place = 1, member = 1, before = 1; ok && member <= most;) {
        ok = add(runs, member, error);
        const uint64_t next = member_at(set, ++place, member, before);
        before = member;
        member = next;
    }
    return ok;
}
