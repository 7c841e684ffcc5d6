#include "read/unnamed_piles.h"

#include "base/number.h"

static bool read_whole(const struct reader *reader, size_t column, uint64_t *number) {
    struct error ignored;
    return number_parse(row_field(reader->row, column), NUMBER_SAVED, NUMBER_MAX, number, &ignored);
}

static size_t find_rival(const struct reader *reader, const struct subject *subjects) {
    const struct row *const labels = &reader->labels.row;
    if (subjects[0].role != ROLE_BALLS || *row_field(labels, 0) != '\0') {
        return 0;
    }
    for (size_t i = 1; i < labels->count && subjects[i].role == ROLE_NOTE; i++) {
        uint64_t number = 0;
        if (read_whole(reader, i, &number)) {
            return i;
        }
    }
    return 0;
}

void unnamed_piles_watch(struct unnamed_piles *piles, const struct reader *reader,
                         const struct subject *subjects, uint64_t balls) {
    const bool is_first = !piles->has_started;
    if (is_first) {
        piles->has_started = true;
        piles->rival = find_rival(reader, subjects);
    }
    if (piles->rival == 0) {
        return;
    }
    uint64_t number = 0;
    const bool is_whole = read_whole(reader, piles->rival, &number);
    const bool goes_along = (number > piles->number) == (balls > piles->index) &&
                            (number < piles->number) == (balls < piles->index);
    if (!is_whole || !(is_first || goes_along)) {
        piles->rival = 0;
    }
    piles->differs |= number != balls;
    piles->index = balls;
    piles->number = number;
}

bool unnamed_piles_confirm(const struct unnamed_piles *piles, const struct reader *reader,
                           struct error *error) {
    if (piles->rival == 0 || !piles->differs) {
        return true;
    }
    error_set(error,
              "the piles could be the first column or the column '%s'; put the label 'balls' "
              "above the piles",
              error_excerpt(row_field(&reader->labels.row, piles->rival)).text);
    return reader_fail_at_line(reader, reader->labels.row.line, error);
}
