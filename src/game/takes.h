/* Which takes a pile allows, whatever the limit: its first, its next, and whether one is among
 * them. Code that asks only these questions is right for every game. A shortcut that needs the same
 * takes from every pile asks takes_fixed for them, and must be ready to hear that there are none.
 */
#ifndef BALLTAB_GAME_TAKES_H
#define BALLTAB_GAME_TAKES_H

#include "game/take_list.h"

/* Starts zeroed. Fill `list`, and then call takes_settle. */
struct takes {
    struct take_list list;

    /* Only game/ reads the rest. A named set has no end, so its members are worked out only as far
     * as the piles that are asked about. */
    struct runs expanded; /* every size up to `reach`, and perhaps some above it */
    uint32_t reach;
};

void takes_settle(struct takes *takes);
void takes_free(struct takes *takes);

/* Prepares for the piles up to `balls`. No larger one may be asked about. */
void takes_reach(struct takes *takes, uint32_t balls);

/* The one set of takes that every pile has, as far as they fit; NULL if there is no such set. */
static inline const struct runs *takes_fixed(const struct takes *takes) {
    return &takes->expanded;
}

/* The sizes that the list names. No pile allows any other. */
static inline const struct runs *takes_sizes(const struct takes *takes) {
    return &takes->expanded;
}

/* No take is smaller than the first of these, or larger than the second, which is NO_LAST_TAKE if
 * the sizes have no end. */
static inline uint32_t takes_lower_bound(const struct takes *takes) {
    return takes->expanded.items[0].first;
}

static inline uint32_t takes_upper_bound(const struct takes *takes) {
    return takes->list.set_count > 0 ? NO_LAST_TAKE
                                     : takes->expanded.items[takes->expanded.count - 1].last;
}

/* Whether the list names every size from 1 to `most`; with NO_LAST_TAKE, every size at all. */
static inline bool takes_list_all(const struct takes *takes, uint32_t most) {
    return takes->expanded.items[0].first == 1 && takes->expanded.items[0].last >= most;
}

/* Whether every pile allows all of those. */
static inline bool takes_include_all(const struct takes *takes, uint32_t most) {
    return takes_list_all(takes, most);
}

/* Where a walk over the takes of one pile stands. */
struct take_walk {
    const struct runs *runs;
    size_t run;
    uint32_t most;  /* the largest take that pile and limit allow */
    uint32_t taken; /* the last take that was handed out */
    uint32_t steps; /* the work so far, for a report of progress */
};

/* Starts on the takes that are larger than `above`, and at most `limit`. */
static inline struct take_walk takes_above(const struct takes *takes, uint32_t balls,
                                           uint32_t limit, uint32_t above) {
    const struct runs *const runs = &takes->expanded;
    return (struct take_walk){runs, above > 0 ? runs_search(runs, above) : 0, min_u32(limit, balls),
                              above, 0};
}

/* The next take; 0 after the last, and then it must not be called again. */
static inline uint32_t takes_next(struct take_walk *walk) {
    const struct runs *const runs = walk->runs;
    walk->run += walk->run < runs->count && walk->taken >= runs->items[walk->run].last;
    if (walk->run == runs->count) {
        return 0;
    }
    walk->steps++;
    walk->taken = max_u32(walk->taken + 1, runs->items[walk->run].first);
    return walk->taken <= walk->most ? walk->taken : 0;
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

#endif
