#include "game/take_list.h"

#include <string.h>

#include "base/number.h"
#include "base/util.h"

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

static bool parse_range(const char **at, struct take_run *range, struct error *error) {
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

bool take_list_parse(struct takes *takes, const char *list, struct error *error) {
    const char *at = list;
    do {
        struct take_run range = {0};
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

void take_list_print(struct sink *sink, const struct takes *takes, const char *separator,
                     size_t most) {
    for (size_t i = 0; i < takes->count; i++) {
        sink_put(sink, i > 0 ? separator : "");
        if (i == most) {
            sink_put(sink, "...");
            return;
        }
        const struct take_run run = takes->runs[i];
        sink_number(sink, run.first);
        if (run.last > run.first) {
            sink_put(sink, run.last == run.first + 1 ? separator : "-");
            sink_number(sink, run.last);
        }
    }
}
