/* The allowed takes: those that are listed, and the members of any named sets. A named set has no
 * end, so its members are worked out only as far as the piles that are asked about. */
#ifndef BALLTAB_GAME_TAKES_H
#define BALLTAB_GAME_TAKES_H

#include "game/named_set.h"

/* The largest pile of a table, and the largest take that can be written as a number. */
#define MAX_BALLS UINT32_C(1000000000)

/* Starts zeroed. Add one or more runs to `listed`, or sets, and then call takes_settle. */
struct takes {
    struct runs listed;
    struct named_set *sets; /* in a fixed order, and each only once */
    size_t set_count;

    struct runs runs; /* every allowed take up to `reach`, and perhaps some above it */
    uint32_t reach;
};

bool takes_add_set(struct takes *takes, struct named_set set, struct error *error);
bool takes_settle(struct takes *takes, struct error *error);
void takes_free(struct takes *takes);

/* Makes `reach` at least `balls`. */
bool takes_reach(struct takes *takes, uint32_t balls, struct error *error);

/* The take must be within reach. */
bool takes_allow(const struct takes *takes, uint32_t take);

/* Whether every take from 1 to `balls` is allowed; with NO_LAST_TAKE, every take of any size. */
static inline bool takes_include_all(const struct takes *takes, uint32_t balls) {
    return takes->runs.items[0].first == 1 && takes->runs.items[0].last >= balls;
}

static inline uint32_t takes_smallest(const struct takes *takes) {
    return takes->runs.items[0].first;
}

/* NO_LAST_TAKE if the takes have no end. */
static inline uint32_t takes_largest(const struct takes *takes) {
    return takes->set_count > 0 ? NO_LAST_TAKE : takes->runs.items[takes->runs.count - 1].last;
}

#endif
