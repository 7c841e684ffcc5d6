/* A check that passes a wrong table is worse than one that refuses a right one. So a column is
 * passed over only if most of its cells are empty or say neither win nor lose. Any other column
 * under a bare number is a limit's, and a fault in one of its cells is an error. */
#include "read/formula_columns.h"

#include "base/number.h"
#include "read/table_labels.h"
#include "read/win_words.h"

static bool is_verdict(const char *text) {
    uint64_t value = 0;
    struct error ignored;
    return *text != '\0' && (verdict_read(text, &(struct vocabulary){0}) != VERDICT_UNKNOWN ||
                             number_parse(text, NUMBER_SAVED, 1, &value, &ignored));
}

/* Formulas can go on below the table, and a row without a pile is no part of it. */
void formula_columns_count(struct formula_columns *columns, const struct row *row) {
    if (*row_field(row, columns->balls_column) == '\0') {
        return;
    }
    columns->rows++;
    for (size_t i = 0; i < columns->labels->count; i++) {
        if (columns->is_formula[i] && is_verdict(row_field(row, i))) {
            columns->verdicts[i]++;
        }
    }
}

static void count_ahead(void *columns, const struct row *row) {
    formula_columns_count(columns, row);
}

static bool lacks_verdicts(const struct formula_columns *columns, size_t column) {
    return 2 * columns->verdicts[column] < columns->rows;
}

/* Whether the column's number is the next one after that of a bare limit on its left, as 4 is after
 * 1, 2, 3. Then it is far more likely to be a limit that has lost its cells than a formula. */
static bool continues_limits(const struct formula_columns *columns, const struct subject *subjects,
                             size_t column) {
    return column > 0 && table_label_is_bare(row_field(columns->labels, column - 1)) &&
           !lacks_verdicts(columns, column - 1) &&
           subjects[column].limit == subjects[column - 1].limit + 1;
}

static bool holds_formulas(const struct formula_columns *columns, const struct subject *subjects,
                           size_t column) {
    return table_label_is_bare(row_field(columns->labels, column)) &&
           lacks_verdicts(columns, column) && !continues_limits(columns, subjects, column);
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
    columns->verdicts = memory_zeroed(labels->count, sizeof *columns->verdicts);

    /* Every bare number is suspected at first, so that its cells are counted. */
    bool has_suspects = false;
    for (size_t i = 0; i < labels->count; i++) {
        columns->is_formula[i] = table_label_is_bare(row_field(labels, i));
        has_suspects |= columns->is_formula[i];
        if (subjects[i].role == ROLE_BALLS) {
            columns->balls_column = i;
        }
    }
    const bool ok = !has_suspects || reader_look_ahead(reader, count_ahead, columns, error);
    for (size_t i = 0; i < labels->count; i++) {
        columns->is_formula[i] = holds_formulas(columns, subjects, i);
    }
    free(subjects);

    /* If nothing would be left to check, the columns are read, so that the error names a cell. */
    if (!leaves_claims(columns)) {
        memset(columns->is_formula, 0, labels->count * sizeof *columns->is_formula);
    }
    memset(columns->verdicts, 0, labels->count * sizeof *columns->verdicts);
    columns->rows = 0;
    return ok;
}

void formula_columns_free(struct formula_columns *columns) {
    free(columns->is_formula);
    free(columns->verdicts);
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
