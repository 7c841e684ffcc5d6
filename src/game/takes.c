#include "game/takes.h"

/* Every named set has a member within this reach, so the smallest size is always known. */
enum { FIRST_REACH = 64 };

static void expand(struct takes *takes, uint32_t reach) {
    const struct take_list *const list = &takes->list;
    takes->expanded.count = 0;
    for (size_t i = 0; i < list->runs.count; i++) {
        runs_add(&takes->expanded, list->runs.items[i]);
    }
    for (size_t i = 0; i < list->set_count; i++) {
        named_set_expand(list->sets[i], reach, &takes->expanded);
    }
    runs_settle(&takes->expanded);
    takes->reach = list->set_count > 0 ? reach : NO_LAST_TAKE;
}

void takes_settle(struct takes *takes) {
    runs_settle(&takes->list.runs);
    expand(takes, FIRST_REACH);
    if (takes_list_all(takes, NO_LAST_TAKE)) { /* the sets add nothing to say */
        takes->list.runs.items[0] = takes->expanded.items[0];
        takes->list.runs.count = 1;
        takes->list.set_count = 0;
        takes->reach = NO_LAST_TAKE;
    }
}

/* The reach at least doubles, so a table that grows in small steps does not pay for each. */
void takes_reach(struct takes *takes, uint32_t balls) {
    if (balls > takes->reach) {
        expand(takes, max_u32(balls, min_u32(2 * takes->reach, MAX_BALLS)));
    }
}

void takes_free(struct takes *takes) {
    take_list_free(&takes->list);
    runs_free(&takes->expanded);
}
