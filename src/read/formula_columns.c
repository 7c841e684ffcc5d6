/* A check that passes a wrong table is worse than one that refuses a right one. So a column is
 * passed over only if most of its cells are empty or say neither win nor lose. Any other column
 * under a bare number is a limit's, and a fault in one of its cells is an error. */
#include "read/formula_columns.h"

#include "base/number.h"
#include "read/limit_places.h"

static void count_cell(struct column_tally *tally, const char *text, const char *pile) {
    uint64_t balls = 0;
    struct error ignored;
    const bool may_be_empty =
        number_parse(pile, NUMBER_SAVED, NUMBER_MAX, &balls, &ignored) && balls < tally->number;
    const bool is_verdict = table_cell_is_verdict(text);
    tally->verdicts += is_verdict;
    tally->spared += may_be_empty && *text == '\0';
    tally->has_other_value |= !is_verdict && *text != '\0';
    tally->has_needed_verdict |= is_verdict && !may_be_empty;
}

/* Formulas can go on below the table, and a row without a pile is no part of it. */
void formula_columns_count(struct formula_columns *columns, const struct row *row) {
    const char *const pile = row_field(row, columns->balls_column);
    if (*pile == '\0') {
        return;
    }
    columns->rows++;
    for (size_t i = 0; i < columns->labels->count; i++) {
        if (columns->is_formula[i]) {
            count_cell(&columns->tallies[i], row_field(row, i), pile);
        }
    }
}

static bool count_ahead(void *columns, const struct row *row) {
    formula_columns_count(columns, row);
    return true;
}

/* By how much the column's number exceeds that of a bare limit just on its left, or else 0. */
static uint64_t rise_from_left(const struct formula_columns *columns, size_t column) {
    if (column == 0 || columns->is_formula[column - 1] ||
        !table_label_is_bare(row_field(columns->labels, column - 1))) {
        return 0;
    }
    const uint64_t left = columns->tallies[column - 1].number;
    return max_u64(columns->tallies[column].number, left) - left;
}

/* The cells that a triangle leaves empty do not count. But every empty cell below a large result of
 * a formula would pass for one of those. So the column must show that it belongs to a triangle, by
 * a verdict where one is needed, or by going on from the limit on its left with nothing but
 * verdicts. */
static bool lacks_verdicts(const struct formula_columns *columns, size_t column) {
    const struct column_tally *const tally = &columns->tallies[column];
    const bool may_be_triangle = tally->has_needed_verdict ||
                                 (rise_from_left(columns, column) > 0 && !tally->has_other_value);
    return 2 * tally->verdicts < columns->rows - (may_be_triangle ? tally->spared : 0);
}

/* A number that stands in its own place among the limits is far more likely to be a limit that has
 * lost its cells than a formula. One verdict is enough to show that, and after 1, 2, 3 the 4 needs
 * none. */
static void judge_columns(struct formula_columns *columns) {
    const struct row *const labels = columns->labels;
    for (size_t i = 0; i < labels->count; i++) {
        columns->is_formula[i] &= lacks_verdicts(columns, i) && rise_from_left(columns, i) != 1;
    }
    struct subject *const subjects = table_subjects(labels, columns->is_formula);
    uint64_t *const places = limit_places_find(labels, subjects);
    for (size_t i = 0; i < labels->count; i++) {
        const struct column_tally *const tally = &columns->tallies[i];
        if (places[i] != 0 && places[i] == tally->number && tally->verdicts > 0) {
            columns->is_formula[i] = false;
        }
    }
    free(places);
    free(subjects);
}

static bool leaves_claims(const struct formula_columns *columns) {
    struct subject *const subjects = table_subjects(columns->labels, columns->is_formula);
    bool has_claims = false;
    for (size_t i = 0; i < columns->labels->count; i++) {
        has_claims |= role_has_claims(subjects[i].role);
    }
    free(subjects);
    return has_claims;
}

bool formula_columns_find(struct formula_columns *columns, struct reader *reader,
                          struct error *error) {
    const struct row *const labels = &reader->labels.row;
    struct subject *const subjects = table_subjects(labels, NULL);
    columns->labels = labels;
    columns->is_formula = memory_zeroed(labels->count, sizeof *columns->is_formula);
    columns->tallies = memory_zeroed(labels->count, sizeof *columns->tallies);

    /* Every bare number is suspected at first, so that its cells are counted. */
    bool has_suspects = false;
    for (size_t i = 0; i < labels->count; i++) {
        columns->is_formula[i] = table_label_is_bare(row_field(labels, i));
        columns->tallies[i].number = subjects[i].limit;
        has_suspects |= columns->is_formula[i];
        if (subjects[i].role == ROLE_BALLS) {
            columns->balls_column = i;
        }
    }
    free(subjects);
    const bool ok = !has_suspects || reader_look_ahead(reader, count_ahead, columns, error);
    judge_columns(columns);

    /* If nothing would be left to check, the columns are read, so that the error names a cell. */
    if (!leaves_claims(columns)) {
        memset(columns->is_formula, 0, labels->count * sizeof *columns->is_formula);
    }
    for (size_t i = 0; i < labels->count; i++) {
        columns->tallies[i] = (struct column_tally){.number = columns->tallies[i].number};
    }
    columns->rows = 0;
    return ok;
}

void formula_columns_free(struct formula_columns *columns) {
    free(columns->is_formula);
    free(columns->tallies);
}

bool formula_columns_confirm(const struct formula_columns *columns, const struct reader *reader,
                             struct error *error) {
    for (size_t i = 0; i < columns->labels->count; i++) {
        if (columns->is_formula[i] && !lacks_verdicts(columns, i)) {
            error_set(error,
                      "column '%s': its later cells say who wins, but most of its first ones do "
                      "not; fill those, or put a word above the column if it is not a limit's",
                      error_excerpt(row_field(columns->labels, i)).text);
            return reader_fail_at_line(reader, columns->labels->line, error);
        }
    }
    return true;
}
