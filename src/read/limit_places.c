/* A label can be lost or mistyped, but its column stays where it was. The piles count as the limit
 * 0, and a column is in a limit's place in these cases:
 *
 * - It stands in a gap of the limits that has a column for each missing one, as the third of
 *   `1,2,,4` does.
 * - It stands alone between two limits, and has a number between theirs in its label, as in
 *   `limit_1,limt_4,limit_7`.
 * - It follows the limit k - 1, and has k in its label, as in `limit_1,limt_2`. */
#include "read/limit_places.h"

#include "base/memory.h"
#include "base/number.h"

static bool marks_limit(struct subject subject) {
    return subject.role == ROLE_GRID || subject.role == ROLE_BALLS;
}

/* Whether a column has the bare number that counting on from an earlier limit gives it. It then
 * ends a gap even if it has too few cells to be taken for a limit. */
static bool counts_on(const struct subject *subjects, size_t earlier, size_t column) {
    return subjects[column].limit == subjects[earlier].limit + (column - earlier);
}

/* The first whole number in the label that lies from `least` to `most`, or 0 if it has none. */
static uint64_t find_number(const char *label, uint64_t least, uint64_t most) {
    for (const char *at = label; *(at += strcspn(at, "0123456789")) != '\0';) {
        size_t length = 0;
        while (is_digit(at[length]) || (at[length] == '.' && is_digit(at[length + 1]))) {
            length++;
        }
        char *const digits = memory_copy_start(at, length);
        uint64_t number = 0;
        struct error ignored;
        const bool fits = number_parse(digits, NUMBER_SAVED, most, &number, &ignored);
        free(digits);
        if (fits && number >= least) {
            return number;
        }
        at += length;
    }
    return 0;
}

/* Places the notes between the columns `first` and `last`, whose limits may rise or fall. */
static void fill_gap(uint64_t *places, const struct row *labels, const struct subject *subjects,
                     size_t first, size_t last) {
    const uint64_t low = min_u64(subjects[first].limit, subjects[last].limit);
    const uint64_t high = max_u64(subjects[first].limit, subjects[last].limit);
    const uint64_t missing = high > low ? high - low - 1 : 0;
    uint64_t notes = 0;
    for (size_t i = first + 1; i < last; i++) {
        notes += subjects[i].role == ROLE_NOTE;
    }
    uint64_t step = 0;
    for (size_t i = first + 1; missing > 0 && i < last; i++) {
        if (subjects[i].role != ROLE_NOTE) {
            continue;
        }
        step = min_u64(step + 1, missing);
        if (missing <= notes || last == first + 2) {
            places[i] = find_number(row_field(labels, i), low + 1, high - 1);
        }
        if (missing <= notes && places[i] == 0) {
            places[i] = subjects[first].limit == low ? low + step : high - step;
        }
    }
}

uint64_t *limit_places_find(const struct row *labels, const struct subject *subjects) {
    uint64_t *const places = memory_zeroed(labels->count, sizeof *places);
    bool is_grid = false;
    for (size_t i = 0, earlier = SIZE_MAX; i < labels->count; i++) {
        const bool ends_gap =
            earlier != SIZE_MAX && (marks_limit(subjects[i]) || counts_on(subjects, earlier, i));
        if (ends_gap) {
            fill_gap(places, labels, subjects, earlier, i);
        }
        earlier = ends_gap || marks_limit(subjects[i]) ? i : earlier;
        is_grid |= subjects[i].role == ROLE_GRID;
    }
    for (size_t i = 1; i < labels->count; i++) {
        const char *const label = row_field(labels, i);
        const bool follows_limit = marks_limit(subjects[i - 1]) || places[i - 1] != 0;
        if (subjects[i].role == ROLE_NOTE && places[i] == 0 && follows_limit &&
            (is_grid || table_label_is_bare(label))) {
            const uint64_t next = 1 + (places[i - 1] != 0 ? places[i - 1] : subjects[i - 1].limit);
            places[i] = find_number(label, next, next);
        }
    }
    return places;
}
