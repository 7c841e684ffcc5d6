#include "game/takes.h"

#include <string.h>

#include "base/util.h"

/* Every named set has a member within this reach, so the smallest take is always known. */
enum { FIRST_REACH = 64 };

static bool comes_before(struct named_set a, struct named_set b) {
    return a.kind != b.kind ? a.kind < b.kind : a.base < b.base;
}

bool takes_add_set(struct takes *takes, struct named_set set, struct error *error) {
    size_t place = 0;
    while (place < takes->set_count && comes_before(takes->sets[place], set)) {
        place++;
    }
    if (place < takes->set_count && !comes_before(set, takes->sets[place])) {
        return true;
    }
    struct named_set *const sets = realloc(takes->sets, (takes->set_count + 1) * sizeof set);
    if (sets == NULL) {
        return FAIL_MEMORY(error);
    }
    memmove(&sets[place + 1], &sets[place], (takes->set_count++ - place) * sizeof set);
    sets[place] = set;
    takes->sets = sets;
    return true;
}

/* A failure leaves the takes as they were. */
static bool expand(struct takes *takes, uint32_t reach, struct error *error) {
    struct runs runs = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < takes->listed.count; i++) {
        ok = runs_add(&runs, takes->listed.items[i], error);
    }
    for (size_t i = 0; ok && i < takes->set_count; i++) {
        ok = named_set_expand(takes->sets[i], reach, &runs, error);
    }
    if (ok) {
        runs_settle(&runs);
        takes->reach = takes->set_count > 0 ? reach : NO_LAST_TAKE;
        const struct runs old = takes->runs;
        takes->runs = runs;
        runs = old;
    }
    runs_free(&runs);
    return ok;
}

bool takes_settle(struct takes *takes, struct error *error) {
    runs_settle(&takes->listed);
    if (!expand(takes, FIRST_REACH, error)) {
        return false;
    }
    if (takes_include_all(takes, NO_LAST_TAKE)) { /* the sets add nothing to say */
        takes->listed.items[0] = takes->runs.items[0];
        takes->listed.count = 1;
        takes->set_count = 0;
        takes->reach = NO_LAST_TAKE;
    }
    return true;
}

/* The reach at least doubles, so a table that grows in small steps does not pay for each. */
bool takes_reach(struct takes *takes, uint32_t balls, struct error *error) {
    return balls <= takes->reach ||
           expand(takes, max_u32(balls, min_u32(2 * takes->reach, MAX_BALLS)), error);
}

void takes_free(struct takes *takes) {
    runs_free(&takes->listed);
    runs_free(&takes->runs);
    free(takes->sets);
    *takes = (struct takes){0};
}

bool takes_allow(const struct takes *takes, uint32_t take) {
    const size_t i = runs_search(&takes->runs, take);
    return i < takes->runs.count && takes->runs.items[i].first <= take;
}
