/* Which takes a pile allows, whatever the limit: its first, its next, and whether one is among
 * them. Code that asks only these questions is right for every game. A shortcut that needs the same
 * takes from every pile asks takes_fixed for them, which can answer that they differ. */
#pragma once

#include "base/progress.h"
#include "game/block.h"
#include "game/take_list.h"

/* Starts zeroed. Fill `list`, and `condition` if there is one, and then call takes_settle. */
struct takes {
    struct take_list list;
    struct condition condition; /* only game/ reads this */
    bool depends_on_pile;

    /* Only game/ reads the rest. Under a named set or a condition there may be no last take, so the
     * takes are worked out only as far as the piles that are asked about. */
    struct runs expanded; /* every size of the list up to `reach`, and perhaps some above it */
    uint32_t reach;
    struct runs filtered; /* those up to `filtered_to` that pass a condition on `take` alone */
    uint32_t filtered_to;
};

void takes_settle(struct takes *takes);
void takes_free(struct takes *takes);

/* Prepares for the piles up to `balls`, at which the condition must not overflow. No larger one may
 * be asked about. */
void takes_reach(struct takes *takes, uint32_t balls, const struct progress *progress);

/* NULL if the game has none. */
static inline const struct expr *takes_condition(const struct takes *takes) {
    return takes->condition.expr.count > 0 ? &takes->condition.expr : NULL;
}

/* Whether to try a take needs a division or the like, anew for each pile. */
static inline bool takes_are_costly(const struct takes *takes) {
    return takes->condition.is_costly;
}

/* The one set of takes that every pile has, as far as they fit; NULL if there is no such set. Under
 * a condition it may be empty. */
static inline const struct runs *takes_fixed(const struct takes *takes) {
    if (takes->depends_on_pile) {
        return NULL;
    }
    return takes_condition(takes) != NULL ? &takes->filtered : &takes->expanded;
}

/* Whether a named set is among the takes. They then go on past those that are worked out. */
static inline bool takes_have_named_set(const struct takes *takes) {
    return takes->list.set_count > 0;
}

/* K if every pile allows just the powers of K, and they were named so; otherwise 0. */
static inline uint32_t takes_base_of_powers(const struct takes *takes) {
    const bool is_one_set = takes->list.runs.count == 0 && takes->list.set_count == 1;
    return is_one_set && takes_condition(takes) == NULL ? takes->list.sets[0].base : 0;
}

/* The sizes that the list names. No pile allows any other, and a condition may forbid some. */
static inline const struct runs *takes_sizes(const struct takes *takes) {
    return &takes->expanded;
}

/* No take is smaller than the first of these, or larger than the second, which is NO_LAST_TAKE if
 * the sizes have no end. */
static inline uint32_t takes_lower_bound(const struct takes *takes) {
    return takes->expanded.items[0].first;
}

static inline uint32_t takes_upper_bound(const struct takes *takes) {
    return takes_have_named_set(takes) ? NO_LAST_TAKE
                                       : takes->expanded.items[takes->expanded.count - 1].last;
}

/* Whether the list names every size from 1 to `most`; with NO_LAST_TAKE, every size at all. */
static inline bool takes_list_all(const struct takes *takes, uint32_t most) {
    return takes->expanded.items[0].first == 1 && takes->expanded.items[0].last >= most;
}

/* Whether every pile is sure to allow every size from 1 to `most`. */
static inline bool takes_include_all(const struct takes *takes, uint32_t most) {
    return takes_list_all(takes, most) && takes_condition(takes) == NULL;
}

/* Of the runs of the list that start above `balls`, the first take that the condition cannot be
 * shown to forbid at every pile; 0 if there is none. Named sets do not count. */
uint32_t takes_first_listed_above(const struct takes *takes, uint32_t balls);

/* Where a search for a pile's takes stands. It starts zeroed, but for `passed`. */
struct take_search {
    struct take_block block; /* what it found last; it is empty only after the last take */
    uint32_t passed;         /* it has looked at the takes up to this one */
    uint32_t stretch;        /* how many takes it tries between two attempts to skip */
    uint32_t stretch_end;
    uint32_t run; /* of the sizes; no earlier one has a take above `passed` */
};

/* A block counts as this many steps of work, for a report of progress. */
enum { STEPS_PER_BLOCK = 16 };

/* Finds the next listed takes up to `most` that the condition cannot skip, without trying it. */
void takes_skip(const struct takes *takes, uint32_t balls, uint32_t most,
                struct take_search *search);

/* The bits of those takes that are allowed, of a block from takes_skip. */
static inline uint64_t takes_select(const struct takes *takes, uint32_t balls,
                                    struct take_block block) {
    return takes_condition(takes) != NULL ? block_select(&takes->condition, balls, block)
                                          : block.bits;
}

/* Finds the next allowed takes up to `most`, which is at most the pile. */
void takes_search(const struct takes *takes, uint32_t balls, uint32_t most,
                  struct take_search *search);

/* Where a walk over the takes of one pile stands. */
struct take_walk {
    const struct takes *takes;
    uint32_t balls;
    const struct runs *runs;   /* as takes_fixed gives them */
    uint32_t most;             /* the largest take that pile and limit allow */
    uint32_t steps;            /* the work so far, for a report of progress */
    struct take_search search; /* with runs, only `passed` and `run` are used */
};

/* Starts on the takes that are larger than `above`, and at most `limit`. */
static inline struct take_walk takes_above(const struct takes *takes, uint32_t balls,
                                           uint32_t limit, uint32_t above) {
    const struct runs *const runs = takes_fixed(takes);
    const uint32_t run = runs != NULL && above > 0 ? (uint32_t)runs_search(runs, above) : 0;
    return (struct take_walk){
        takes, balls, runs, min_u32(limit, balls), 0, {.passed = above, .run = run}};
}

/* The next take; 0 after the last, and then it must not be called again. */
static inline uint32_t takes_next(struct take_walk *walk) {
    const struct runs *const runs = walk->runs;
    struct take_search *const own = &walk->search;
    if (runs == NULL) {
        if (__builtin_expect(own->block.bits == 0, false)) {
            /* To copy it member by member lets the compiler keep the whole walk in registers. */
            struct take_search next = {{0}, own->passed, own->stretch, own->stretch_end, own->run};
            takes_search(walk->takes, walk->balls, walk->most, &next);
            walk->steps += STEPS_PER_BLOCK + (next.passed - own->passed) / WORD_BITS;
            *own = (struct take_search){{next.block.first, next.block.bits},
                                        next.passed,
                                        next.stretch,
                                        next.stretch_end,
                                        next.run};
        }
        const uint64_t bits = own->block.bits;
        own->block.bits &= bits - 1;
        return bits != 0 ? own->block.first + bits_lowest(bits) : 0;
    }
    own->run += own->run < runs->count && own->passed >= runs->items[own->run].last;
    if (own->run == runs->count) {
        return 0;
    }
    walk->steps++;
    own->passed = max_u32(own->passed + 1, runs->items[own->run].first);
    return own->passed <= walk->most ? own->passed : 0;
}

/* The pile's smallest take above `above` and up to `limit`; 0 if it has none. */
static inline uint32_t takes_first_above(const struct takes *takes, uint32_t balls, uint32_t limit,
                                         uint32_t above) {
    struct take_walk walk = takes_above(takes, balls, limit, above);
    return takes_next(&walk);
}

static inline uint32_t takes_first(const struct takes *takes, uint32_t balls) {
    return takes_first_above(takes, balls, balls, 0);
}

static inline bool takes_allow(const struct takes *takes, uint32_t balls, uint32_t take) {
    return take > 0 && takes_first_above(takes, balls, take, take - 1) != 0;
}
