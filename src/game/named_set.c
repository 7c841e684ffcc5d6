#include "game/named_set.h"

#include "base/arithmetic.h"
#include "base/bits.h"

const char *const set_names[SET_KINDS] = {"squares", "cubes",     "triangular",
                                          "primes",  "fibonacci", "powers-of-"};

static void add(struct runs *runs, uint64_t take) {
    runs_add(runs, (struct take_run){(uint32_t)take, (uint32_t)take});
}

/* The sieve of Eratosthenes, with a bit for each odd number. */
static void add_primes(uint32_t most, struct runs *runs) {
    uint64_t *const is_composite = bits_make(most / 2);
    add(runs, 2);
    for (uint64_t odd = 3; odd <= most; odd += 2) {
        if (bits_have(is_composite, (uint32_t)(odd / 2))) {
            continue;
        }
        add(runs, odd);
        for (uint64_t multiple = odd * odd; multiple <= most; multiple += 2 * odd) {
            bits_add(is_composite, (uint32_t)(multiple / 2));
        }
    }
    free(is_composite);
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

void named_set_expand(struct named_set set, uint32_t most, struct runs *runs) {
    if (set.kind == SET_PRIMES) {
        add_primes(most, runs);
        return;
    }
    for (uint64_t place = 1, member = 1, before = 1; member <= most;) {
        add(runs, member);
        const uint64_t next = member_at(set, ++place, member, before);
        before = member;
        member = next;
    }
}

bool named_set_has(struct named_set set, uint32_t take) {
    if (set.kind == SET_PRIMES) {
        return is_prime(&(struct factor_table){0}, take);
    }
    if (set.kind == SET_SQUARES || set.kind == SET_TRIANGULAR) {
        /* Eight times the k-th triangular number, plus 1, is the square of 2k + 1. */
        return is_square(set.kind == SET_SQUARES ? take : 8 * (uint64_t)take + 1);
    }
    uint64_t member = 1; /* The other sets have at most a thousand members that can be takes. */
    for (uint64_t place = 1, before = 1; member < take;) {
        const uint64_t next = member_at(set, ++place, member, before);
        before = member;
        member = next;
    }
    return member == take;
}
