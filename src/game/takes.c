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

/* The list and the condition skip ahead in turn, until they agree. */
struct take_run takes_search(const struct takes *takes, uint32_t balls, uint32_t from,
                             uint32_t most, bool wants_run) {
    const struct runs *const sizes = &takes->expanded;
    for (size_t run = 0; from <= most;) {
        run = sizes->items[run].last >= from ? run : runs_search(sizes, from);
        if (run == sizes->count || sizes->items[run].first > most) {
            break;
        }
        from = max_u32(from, sizes->items[run].first);
        if (condition_holds(&takes->condition, balls, from)) {
            const uint32_t last = wants_run ? min_u32(sizes->items[run].last, most) : from;
            return (struct take_run){
                from, condition_skip(&takes->condition, false, balls, from + 1, last) - 1};
        }
        from = condition_skip(&takes->condition, true, balls, from + 1, most);
    }
    return (struct take_run){most + 1, most + 1};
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
