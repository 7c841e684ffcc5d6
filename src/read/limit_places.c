/* A label can be lost or mistyped, but its column stays where it was. The piles count as the limit
 * 0, and a column is in a limit's place in these cases:
 *
 * - It stands in a gap of the limits that has a column for each missing one, as the third of
 *   `1,2,,4` does.
 * - It is the only such column between two limits, and has a number between theirs in its label, as
 *   in `limit_1,limt_4,limit_7`.
 * - It follows the limit k - 1, and has k in its label, as in `limit_1,limt_2`.
 *
 * A label speaks against that if it has numbers, and each of them is a limit that has a column of
 * its own, as in `Player 1 wins,1,2`. But a program numbers the labels that it makes up as it
 * likes. So they have no say where the columns fill a gap exactly, as in `1,Column1,3`. */
#include "read/limit_places.h"

#include "base/memory.h"
#include "base/number.h"
#include "game/runs.h"

static bool marks_limit(struct subject subject) {
    return subject.role == ROLE_GRID || subject.role == ROLE_BALLS;
}

/* Whether a column has the bare number that counting on from an earlier limit gives it. It then
 * ends a gap even if it has too few cells to be taken for a limit. */
static bool counts_on(const struct subject *subjects, size_t earlier, size_t column) {
    return subjects[column].limit == subjects[earlier].limit + (column - earlier);
}

/* The next whole number above 0 in a label, or 0 if it has no more. This moves `*at` past it. */
static uint64_t next_number(const char **at) {
    while (*(*at += strcspn(*at, "0123456789")) != '\0') {
        const char *const start = *at;
        while (is_digit(**at) || (**at == '.' && is_digit((*at)[1]))) {
            ++*at;
        }
        uint64_t number = 0;
        struct error ignored;
        const size_t length = (size_t)(*at - start);
        if (number_parse_start(start, length, NUMBER_SAVED, NUMBER_MAX, &number, &ignored) &&
            number > 0) {
            return number;
        }
    }
    return 0;
}

/* The first whole number in the label that lies from `least` to `most`, or 0 if it has none. */
static uint64_t find_number(const char *label, uint64_t least, uint64_t most) {
    uint64_t number = next_number(&label);
    while (number != 0 && (number < least || number > most)) {
        number = next_number(&label);
    }
    return number;
}

static bool names_only_limits(const char *label, const struct runs *limits) {
    const uint64_t first = next_number(&label);
    uint64_t number = first;
    while (runs_have(limits, held_to(number, NO_LAST_TAKE))) {
        number = next_number(&label);
    }
    return first != 0 && number == 0;
}

/* The limits that have columns of their own. */
static struct runs find_limits(const struct row *labels, const struct subject *subjects) {
    struct runs limits = {0};
    for (size_t i = 0; i < labels->count; i++) {
        const uint64_t limit = subjects[i].limit;
        if (subjects[i].role == ROLE_GRID && limit > 0 && limit < NO_LAST_TAKE) {
            runs_add(&limits, (struct take_run){(uint32_t)limit, (uint32_t)limit});
        }
    }
    runs_settle(&limits);
    return limits;
}

/* Marks the notes that could be limits with spoiled labels, in an array for the caller to free. */
static bool *mark_suspects(const struct row *labels, const struct subject *subjects,
                           const struct runs *limits) {
    bool *const is_suspect = memory_zeroed(labels->count, sizeof *is_suspect);
    for (size_t i = 0; i < labels->count; i++) {
        is_suspect[i] =
            subjects[i].role == ROLE_NOTE && !names_only_limits(row_field(labels, i), limits);
    }
    return is_suspect;
}

/* Whether the columns between `first` and `last` are notes, one for each limit between theirs, and
 * those limits have no columns elsewhere. */
static bool is_filled_exactly(const struct subject *subjects, const struct runs *limits,
                              size_t first, size_t last) {
    const uint64_t low = min_u64(subjects[first].limit, subjects[last].limit);
    bool is_exact = max_u64(subjects[first].limit, subjects[last].limit) - low == last - first;
    for (size_t step = 1; is_exact && first + step < last; step++) {
        is_exact = subjects[first + step].role == ROLE_NOTE &&
                   !runs_have(limits, held_to(low + step, NO_LAST_TAKE));
    }
    return is_exact;
}

/* Places the suspects between the columns `first` and `last`, whose limits may rise or fall. */
static void fill_gap(uint64_t *places, const struct row *labels, const struct subject *subjects,
                     const bool *is_suspect, size_t first, size_t last) {
    const uint64_t low = min_u64(subjects[first].limit, subjects[last].limit);
    const uint64_t high = max_u64(subjects[first].limit, subjects[last].limit);
    const uint64_t missing = high > low ? high - low - 1 : 0;
    uint64_t suspects = 0;
    for (size_t i = first + 1; i < last; i++) {
        suspects += is_suspect[i];
    }
    uint64_t step = 0;
    for (size_t i = first + 1; missing > 0 && i < last; i++) {
        if (!is_suspect[i]) {
            continue;
        }
        step = min_u64(step + 1, missing);
        if (missing <= suspects || suspects == 1) {
            places[i] = find_number(row_field(labels, i), low + 1, high - 1);
        }
        if (missing <= suspects && places[i] == 0) {
            places[i] = subjects[first].limit == low ? low + step : high - step;
        }
    }
}

uint64_t *limit_places_find(const struct row *labels, const struct subject *subjects) {
    uint64_t *const places = memory_zeroed(labels->count, sizeof *places);
    struct runs limits = find_limits(labels, subjects);
    bool *const is_suspect = mark_suspects(labels, subjects, &limits);
    bool is_grid = false;
    for (size_t i = 0, earlier = SIZE_MAX; i < labels->count; i++) {
        const bool ends_gap =
            earlier != SIZE_MAX && (marks_limit(subjects[i]) || counts_on(subjects, earlier, i));
        if (ends_gap && is_filled_exactly(subjects, &limits, earlier, i)) {
            memset(is_suspect + earlier + 1, true, (i - earlier - 1) * sizeof *is_suspect);
        }
        if (ends_gap) {
            fill_gap(places, labels, subjects, is_suspect, earlier, i);
        }
        earlier = ends_gap || marks_limit(subjects[i]) ? i : earlier;
        is_grid |= subjects[i].role == ROLE_GRID;
    }
    for (size_t i = 1; i < labels->count; i++) {
        const char *const label = row_field(labels, i);
        const bool follows_limit = marks_limit(subjects[i - 1]) || places[i - 1] != 0;
        if (is_suspect[i] && places[i] == 0 && follows_limit &&
            (is_grid || table_label_is_bare(label))) {
            const uint64_t next = 1 + (places[i - 1] != 0 ? places[i - 1] : subjects[i - 1].limit);
            places[i] = find_number(label, next, next);
        }
    }
    free(is_suspect);
    runs_free(&limits);
    return places;
}
