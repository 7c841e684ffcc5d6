/* A pattern is a short description of the table at every size. It is proved by an argument, which
 * stands at the top of its method's file, and never by having held so far. */
#pragma once

#include "pattern/cycle.h"
#include "solve/table.h"

/* The largest pile that a pattern is asked about. */
#define MAX_PILE UINT64_C(1000000000000000000)

enum { MAX_TERMS = 10000000, MAX_PERIOD_PILES = 100000000 };

/* So many piles, or terms, are only a moment's work. */
enum { QUICK_PILES = 1 << 20 };

/* Where a table could answer too, a period is sought in only this share of it. A search in vain
 * then adds little, since what it solved is kept. */
enum { SEARCHED_SHARE = 4 };

enum pattern_kind { PATTERN_NONE, PATTERN_PERIOD, PATTERN_BASE, PATTERN_LADDER, PATTERN_KINDS };
extern const char *const pattern_names[PATTERN_KINDS];

/* The arguments, in the order in which they are tried. Each has a file of its name. */
enum pattern_method {
    METHOD_NONE,
    METHOD_REMAINDER,
    METHOD_PERIOD,
    METHOD_POWERS,
    METHOD_BASE,
    METHOD_LADDER,
    METHOD_COUNT
};

/* How much work a pattern is worth. */
struct effort {
    uint64_t last_pile;    /* the terms of a base or ladder go up to this pile, if they can */
    uint32_t period_piles; /* a period is sought in the table up to this pile */
    uint32_t terms;        /* at most this many terms are worked out, and no more than MAX_TERMS */
};

/* Starts zeroed, and ends with pattern_free. */
struct pattern {
    struct game *game;
    const struct runs *takes;
    enum pattern_method method; /* the argument that applies to the game, if one does */
    enum pattern_kind kind;     /* what it proved: PATTERN_NONE if it found nothing in time */
    uint64_t last_pile;         /* it answers the piles up to this one */
    uint64_t widest_limit;      /* and the limits up to this one */

    struct cycle rows; /* of a period: one in which the rows repeat, perhaps not the smallest */
    uint64_t largest_useful_limit; /* of a period: no larger limit changes who wins */

    /* Of a base or a ladder, in rising order. If it has a period, they go up to where the period
     * starts. */
    uint64_t *terms;
    size_t term_count;
    size_t term_capacity;
    uint64_t largest_take; /* the rule is not worked out for a larger take; a base may lower it */

    uint32_t power_base; /* of the powers of K: that K */
    bool is_too_long;    /* the powers have a period that more effort would offer */
    uint32_t sought;     /* how far a period was sought */
    struct table table;  /* what was solved on the way, if anything */
};

/* The game must outlive the pattern. */
void pattern_prove(struct pattern *pattern, struct game *game, struct effort effort,
                   const struct progress *progress);
void pattern_free(struct pattern *pattern);

/* The rest needs a proved pattern, and a position that it answers, with the limit held to the pile.
 * This is the winning take that follows `previous`, which is 0 or must win too; 0 after
 * the last. */
uint64_t pattern_next_take(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                           uint64_t previous);
bool pattern_wins(const struct pattern *pattern, uint64_t balls, uint64_t limit);

/* The opponent's limit after an allowed take, or one that allows the same takes; at most `left`. */
uint64_t pattern_next_limit(const struct pattern *pattern, uint64_t take, uint64_t left);

/* The smallest allowed take above `above` and up to `limit`, whether or not it wins; 0 if there is
 * none. */
uint64_t pattern_take_above(const struct pattern *pattern, uint64_t limit, uint64_t above);

static inline bool pattern_has_terms(const struct pattern *pattern) {
    return pattern->method == METHOD_BASE || pattern->method == METHOD_LADDER;
}

/* The index of the last term that is at most `balls`. The first term must be so. */
size_t pattern_find_term(const struct pattern *pattern, uint64_t balls);

/* That term itself. */
static inline uint64_t pattern_largest_term(const struct pattern *pattern, uint64_t balls) {
    return pattern->terms[pattern_find_term(pattern, balls)];
}

/* Of a base: whether its last term was reached, and whether it provably has none. Neither need be
 * known. */
static inline bool base_has_ended(const struct pattern *pattern) {
    return pattern->method == METHOD_BASE && pattern->kind == PATTERN_PERIOD;
}
bool base_is_endless(const struct pattern *pattern);

/* In a game whose takes are 1 to k in effect, this is k + 1. In any other it is 0. */
uint64_t pattern_modulus(const struct game *game);
