#include "game/runs.h"

#include "base/vector.h"

void runs_add(struct runs *runs, struct take_run run) {
    runs->items = memory_grow(runs->items, runs->count, &runs->capacity, sizeof run);
    runs->items[runs->count++] = run;
}

void runs_append(struct runs *runs, struct take_run run) {
    if (runs->count > 0 && run.first - 1 <= runs->items[runs->count - 1].last) {
        runs->items[runs->count - 1].last = max_u32(runs->items[runs->count - 1].last, run.last);
    } else {
        runs_add(runs, run);
    }
}

static int compare_runs(const void *a, const void *b) {
    const struct take_run *const x = a;
    const struct take_run *const y = b;
    return (x->first > y->first) - (x->first < y->first);
}

static bool are_in_order(const struct runs *runs) {
    for (size_t i = 1; i < runs->count; i++) {
        if (runs->items[i].first < runs->items[i - 1].first) {
            return false;
        }
    }
    return true;
}

void runs_settle(struct runs *runs) {
    if (!are_in_order(runs)) {
        qsort(runs->items, runs->count, sizeof *runs->items, compare_runs);
    }
    const size_t count = runs->count;
    runs->count = 0; /* the merged runs never overtake those that are still to be read */
    for (size_t i = 0; i < count; i++) {
        runs_append(runs, runs->items[i]);
    }
}

void runs_free(struct runs *runs) {
    free(runs->items);
    *runs = (struct runs){0};
}

size_t runs_search(const struct runs *runs, uint32_t take) {
    const struct sort_key last = {sizeof *runs->items, offsetof(struct take_run, last), false};
    return count_keys_below(runs->items, runs->count, last, take);
}

uint32_t runs_takes_up_to(const struct runs *runs, uint32_t most) {
    uint32_t count = 0;
    for (size_t i = 0; i < runs->count && runs->items[i].first <= most; i++) {
        count += min_u32(runs->items[i].last, most) - runs->items[i].first + 1;
    }
    return count;
}
