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
    takes->depends_on_pile = expr_reads_pile(&takes->condition.expr);
    runs_settle(&takes->list.runs);
    expand(takes, FIRST_REACH);
    if (takes_list_all(takes, NO_LAST_TAKE)) { /* the sets add nothing to say */
        takes->list.runs.items[0] = takes->expanded.items[0];
        takes->list.runs.count = 1;
        takes->list.set_count = 0;
        takes->reach = NO_LAST_TAKE;
    }
}

/* Each step goes to the next take at which the condition may change. */
static void filter(struct takes *takes, uint32_t last, const struct progress *progress) {
    const struct runs *const sizes = &takes->expanded;
    struct pace pace = {progress, "listing", last, 0};
    for (size_t i = runs_search(sizes, takes->filtered_to + 1); i < sizes->count; i++) {
        const uint32_t most = min_u32(sizes->items[i].last, last);
        for (uint32_t take = max_u32(sizes->items[i].first, takes->filtered_to + 1);
             take <= most;) {
            const bool holds = condition_holds(&takes->condition, most, take);
            const uint32_t end = condition_skip(&takes->condition, !holds, most, take + 1, most);
            if (holds) {
                runs_append(&takes->filtered, (struct take_run){take, end - 1});
            }
            pace_count(&pace, 1, take);
            take = end;
        }
    }
    takes->filtered_to = last;
    progress_report(progress, "listing", last, last);
}

/* The reach at least doubles, so a table that grows in small steps does not pay for each. */
void takes_reach(struct takes *takes, uint32_t balls, const struct progress *progress) {
    if (balls > takes->reach) {
        expand(takes, max_u32(balls, min_u32(2 * takes->reach, MAX_BALLS)));
    }
    const uint32_t largest = min_u32(balls, takes_upper_bound(takes));
    if (takes->depends_on_pile) {
        condition_prepare(&takes->condition, balls);
    } else if (takes_condition(takes) != NULL && largest > takes->filtered_to) {
        condition_prepare(&takes->condition, largest);
        filter(takes, largest, progress);
    }
}

/* A pile often needs only its first take, and a skip may land on the next. So a stretch starts as
 * one take, and doubles only while there is nothing to skip. */
static inline void skip(const struct takes *takes, uint32_t balls, uint32_t most,
                        struct take_search *search) {
    enum { LONGEST_STRETCH = 4096, LEAST_SKIP = 4 /* fewer takes are quicker to try */ };
    const struct runs *const sizes = &takes->expanded;
    uint32_t first = search->passed + 1;
    if (first > search->stretch_end && search->stretch > 0) {
        if (first + LEAST_SKIP <= most && takes_condition(takes) != NULL) {
            first = condition_skip(&takes->condition, true, balls, first, most);
        }
        search->stretch =
            first > search->passed + 1 ? 1 : min_u32(2 * search->stretch, LONGEST_STRETCH);
    }
    if (search->run < sizes->count && sizes->items[search->run].last < first) {
        search->run = (uint32_t)runs_search(sizes, first);
    }
    const struct take_run *const end = sizes->items + sizes->count;
    const struct take_run *run = sizes->items + search->run;
    first = run < end ? max_u32(first, run->first) : NO_LAST_TAKE;
    search->block = (struct take_block){first, 0};
    if (first > most) {
        return;
    }
    if (first > search->stretch_end) {
        search->stretch = max_u32(search->stretch, 1);
        search->stretch_end = min_u32(first + search->stretch - 1, most);
    }
    search->passed = min_u32(first + WORD_BITS - 1, search->stretch_end);
    for (; run < end && run->first <= search->passed; run++) {
        const uint32_t low = max_u32(run->first, first) - first;
        const uint32_t high = min_u32(run->last, search->passed) - first;
        search->block.bits |= (UINT64_C(2) << high) - (UINT64_C(1) << low);
        search->run += run->last <= search->passed;
    }
}

void takes_skip(const struct takes *takes, uint32_t balls, uint32_t most,
                struct take_search *search) {
    skip(takes, balls, most, search);
}

void takes_search(const struct takes *takes, uint32_t balls, uint32_t most,
                  struct take_search *search) {
    for (;;) {
        skip(takes, balls, most, search);
        if (search->block.bits == 0) {
            return; /* there is no further take */
        }
        search->block.bits = takes_select(takes, balls, search->block);
        if (search->block.bits != 0) {
            return;
        }
    }
}

/* Ranges of takes that the condition surely forbids are passed over in steps that double. */
uint32_t takes_first_listed_above(const struct takes *takes, uint32_t balls) {
    enum { MOST_HALVINGS = 100000 };
    const struct runs *const listed = &takes->list.runs;
    uint32_t halvings = 0;
    for (size_t i = runs_up_to(listed, balls); i < listed->count; i++) {
        const int64_t last = min_u32(listed->items[i].last, MAX_BALLS);
        for (int64_t take = listed->items[i].first, step = 1; take <= last;) {
            if (takes_condition(takes) != NULL && halvings < MOST_HALVINGS &&
                expr_examine(takes_condition(takes), (struct range){take, take + step - 1},
                             (struct range){take, ENDLESS})
                        .value.high == 0) {
                take += step;
                step *= 2;
            } else if (step == 1) {
                return (uint32_t)take;
            } else {
                step /= 2;
                halvings++;
            }
        }
    }
    return 0;
}

void takes_free(struct takes *takes) {
    condition_free(&takes->condition);
    runs_free(&takes->filtered);
    take_list_free(&takes->list);
    runs_free(&takes->expanded);
}
