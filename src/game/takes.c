#include "game/takes.h"

#include <string.h>

#include "base/number.h"
#include "base/util.h"

bool takes_add(struct takes *takes, struct take_range range, struct error *error) {
    struct take_range *const ranges =
        array_grow(takes->ranges, takes->count, &takes->capacity, sizeof range);
    if (ranges == NULL) {
        return FAIL_MEMORY(error);
    }
    takes->ranges = ranges;
    takes->ranges[takes->count++] = range;
    return true;
}

static int compare_ranges(const void *a, const void *b) {
    const struct take_range *const x = a;
    const struct take_range *const y = b;
    return (x->first > y->first) - (x->first < y->first);
}

void takes_settle(struct takes *takes) {
    qsort(takes->ranges, takes->count, sizeof *takes->ranges, compare_ranges);
    struct take_range *kept = takes->ranges;
    for (size_t i = 1; i < takes->count; i++) {
        const struct take_range range = takes->ranges[i];
        if (range.first <= kept->last + 1 && range.limit == kept->limit) {
            kept->last = max_u32(kept->last, range.last);
        } else {
            *++kept = range;
        }
    }
    takes->count = (size_t)(kept - takes->ranges) + 1;
}

/* Reads one take and the spaces around it. A failure leaves `*at` on the take. */
static bool parse_take(const char **at, uint32_t *take, struct error *error) {
    *at += strspn(*at, " \t");
    const size_t length = strcspn(*at, ",- \t");
    if (length == 0) {
        return FAIL(error, "a take is missing; write a list like 1,3,4 or 2-5,9");
    }
    char *const text = strndup(*at, length);
    uint64_t value = 0;
    const bool ok = text != NULL ? number_parse(text, NUMBER_TYPED, MAX_BALLS, &value, error)
                                 : FAIL_MEMORY(error);
    free(text);
    if (!ok) {
        return false;
    }
    if (value == 0) {
        return FAIL(error, "a take of 0 is no move; takes start at 1");
    }
    *take = (uint32_t)value;
    *at += length + strspn(*at + length, " \t");
    return true;
}

static bool parse_range(const char **at, struct take_range *range, struct error *error) {
    const char *const start = *at + strspn(*at, " \t");
    if (!parse_take(at, &range->first, error)) {
        return false;
    }
    range->last = range->first;
    if (**at == '-') {
        ++*at;
        if (!parse_take(at, &range->last, error)) {
            return false;
        }
    }
    if (range->last < range->first) {
        *at = start;
        return FAIL(error, "the range runs backwards; write %u-%u", range->last, range->first);
    }
    return **at == ',' || **at == '\0' || FAIL(error, "expected a comma between takes");
}

bool takes_parse(struct takes *takes, const char *list, struct error *error) {
    const char *at = list;
    do {
        struct take_range range = {0};
        if (!parse_range(&at, &range, error)) {
            error_point_at(error, list, (size_t)(at - list));
            return false;
        }
        if (!takes_add(takes, range, error)) {
            return false;
        }
    } while (*at++ == ',');
    takes_settle(takes);
    return true;
}

void takes_free(struct takes *takes) {
    free(takes->ranges);
    *takes = (struct takes){0};
}

size_t takes_search(const struct takes *takes, uint32_t take) {
    size_t low = 0;
    size_t high = takes->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (takes->ranges[middle].last < take) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const struct take_range *takes_find(const struct takes *takes, uint32_t take) {
    const size_t i = takes_search(takes, take);
    return i < takes->count && takes->ranges[i].first <= take ? &takes->ranges[i] : NULL;
}

struct take_range takes_next_run(const struct takes *takes, size_t *index) {
    struct take_range run = takes->ranges[(*index)++];
    while (*index < takes->count && takes->ranges[*index].first == run.last + 1) {
        run.last = takes->ranges[(*index)++].last;
    }
    return run;
}

bool takes_include_all(const struct takes *takes, uint32_t balls) {
    size_t index = 0;
    const struct take_range run = takes_next_run(takes, &index);
    return run.first == 1 && run.last >= balls;
}

void takes_print(struct sink *sink, const struct takes *takes, const char *separator, size_t most) {
    for (size_t index = 0, runs = 0; index < takes->count; runs++) {
        sink_put(sink, runs > 0 ? separator : "");
        if (runs == most) {
            sink_put(sink, "...");
            return;
        }
        const struct take_range run = takes_next_run(takes, &index);
        sink_number(sink, run.first);
        if (run.last > run.first) {
            sink_put(sink, run.last == run.first + 1 ? separator : "-");
            sink_number(sink, run.last);
        }
    }
}
