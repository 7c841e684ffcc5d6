#include "read/unnamed_piles.h"

#include "base/memory.h"
#include "base/number.h"

static bool read_whole(const struct reader *reader, size_t column, uint64_t *number) {
    struct error ignored;
    return number_parse(row_field(reader->row, column), NUMBER_SAVED, NUMBER_MAX, number, &ignored);
}

static void find_rivals(struct unnamed_piles *piles, const struct reader *reader,
                        const struct subject *subjects, uint64_t balls) {
    const struct row *const labels = &reader->labels.row;
    if (subjects[0].role != ROLE_BALLS || *row_field(labels, 0) != '\0') {
        return;
    }
    piles->rivals = memory_zeroed(reader->row->count, sizeof *piles->rivals);
    for (size_t i = 1; i < reader->row->count; i++) {
        uint64_t number = 0;
        const bool is_note = i >= labels->count || subjects[i].role == ROLE_NOTE;
        if (is_note && read_whole(reader, i, &number)) {
            piles->rivals[piles->count++] = (struct rival){i, number, true, true, number != balls};
        }
    }
}

/* 1 for a rise, -1 for a fall, and 0 for neither. */
static int direction(uint64_t before, uint64_t now) {
    return (now > before) - (now < before);
}

static void follow_rivals(struct unnamed_piles *piles, const struct reader *reader,
                          uint64_t balls) {
    const int step = direction(piles->index, balls);
    size_t kept = 0;
    for (size_t i = 0; i < piles->count; i++) {
        struct rival rival = piles->rivals[i];
        uint64_t number = 0;
        const bool is_whole = read_whole(reader, rival.column, &number);
        rival.goes_with &= direction(rival.number, number) == step;
        rival.goes_against &= direction(rival.number, number) == -step;
        rival.differs |= number != balls;
        rival.number = number;
        if (is_whole && (rival.goes_with || rival.goes_against)) {
            piles->rivals[kept++] = rival;
        }
    }
    piles->count = kept;
}

void unnamed_piles_watch(struct unnamed_piles *piles, const struct reader *reader,
                         const struct subject *subjects, uint64_t balls) {
    if (piles->has_started) {
        follow_rivals(piles, reader, balls);
    } else {
        find_rivals(piles, reader, subjects, balls);
    }
    piles->has_started = true;
    piles->index = balls;
}

static bool refuse_rival(const struct reader *reader, size_t column, struct error *error) {
    const char *const label = row_field(&reader->labels.row, column);
    error_set(error, "the piles could be the first column or ");
    if (*label != '\0') {
        error_append(error, "the column '%s'", error_excerpt(label).text);
    } else {
        error_append(error, "another that has no label");
    }
    error_append(error, "; put the label 'balls' above the piles");
    return reader_fail_at_line(reader, reader->labels.row.line, error);
}

bool unnamed_piles_confirm(const struct unnamed_piles *piles, const struct reader *reader,
                           struct error *error) {
    for (size_t i = 0; i < piles->count; i++) {
        if (piles->rivals[i].differs) {
            return refuse_rival(reader, piles->rivals[i].column, error);
        }
    }
    return true;
}

void unnamed_piles_free(struct unnamed_piles *piles) {
    free(piles->rivals);
}
