/* There is no need to tell the shapes apart: each label says what the cells below it claim. */
#include "read/table_labels.h"

#include "base/memory.h"
#include "base/number.h"
#include "read/win_words.h"

const char table_lacks_balls[] = "the column 'balls' is missing; put that label above the piles";

const char table_is_pivot[] =
    "the labels take up several rows, as in a pivot table from pandas; keep one row with balls and "
    "the limits, as pivot(index='balls', columns='limit', values='win') gives";

/* Which roles a row of labels has. What some labels mean depends on the others: `win` beside
 * `limit` is the long shape, and `win` alone is a table by pile. */
struct label_roles {
    bool has[ROLE_COUNT]; /* by the role that each label would have alone */
    bool has_takes;       /* labels as --value take writes them */
    bool has_grid;
};

/* What a label would mean if it stood alone. */
static struct subject classify(const char *label) {
    for (enum summary_column i = 0; i < SUMMARY_COLUMNS; i++) {
        if (label_is(label, summary_labels[i])) {
            return (struct subject){.role = ROLE_SUMMARY, .summary = i};
        }
    }
    for (enum value value = 0; value < VALUE_COUNT; value++) {
        if (value != VALUE_TAKE && label_is(label, value_names[value])) {
            return (struct subject){.role = value == VALUE_WIN ? ROLE_WIN : ROLE_OPENING,
                                    .value = value};
        }
    }
    if (label_is(label, "balls") || label_is(label, "limit")) {
        return (struct subject){.role = label_is(label, "balls") ? ROLE_BALLS : ROLE_LIMIT};
    }
    const char *const after_limit = label_after(label, "limit_");
    struct subject grid = {.role = ROLE_GRID};
    struct error ignored;
    return number_parse(after_limit != NULL ? after_limit : label, NUMBER_SAVED, NUMBER_MAX,
                        &grid.limit, &ignored)
               ? grid
               : (struct subject){.role = ROLE_NOTE};
}

bool table_label_is_bare(const char *label) {
    return is_digit(*label) &&
           (label[strspn(label, "0123456789.,")] == '\0' || classify(label).role == ROLE_GRID);
}

bool table_label_is_known(const char *label) {
    return classify(label).role != ROLE_NOTE;
}

bool table_cell_is_verdict(const char *text) {
    uint64_t value = 0;
    struct error ignored;
    return *text != '\0' && (verdict_read(text, &(struct vocabulary){0}) != VERDICT_UNKNOWN ||
                             number_parse(text, NUMBER_SAVED, 1, &value, &ignored));
}

static struct label_roles find_roles(const struct row *labels, const bool *is_formula) {
    struct label_roles roles = {0};
    /* A title such as "Balls,100" must not pass for a grid of one column. So a bare number other
     * than 1 counts only as half a sign of a grid. */
    size_t grid_signs = 0;
    for (size_t i = 0; i < labels->count; i++) {
        const char *const label = row_field(labels, i);
        const struct subject subject = classify(label);
        roles.has[subject.role] = true;
        roles.has_takes |= label_is(label, "take") || label_is(label, "take_1");
        if (subject.role == ROLE_GRID && (is_formula == NULL || !is_formula[i])) {
            grid_signs += subject.limit == 1 || !is_digit(*label) ? 2 : 1;
        }
    }
    roles.has_grid = grid_signs >= 2;
    return roles;
}

/* Only the first run of claims in a table is above suspicion, and only while its labels are all
 * bare limits. A bare limit to the right of that stands apart. */
static void mark_apart(struct subject *subjects, const struct row *labels) {
    bool has_claims = false;
    bool has_run_ended = false;
    for (size_t i = 0; i < labels->count; i++) {
        const bool is_bare =
            subjects[i].role == ROLE_GRID && table_label_is_bare(row_field(labels, i));
        has_claims |= role_has_claims(subjects[i].role);
        has_run_ended |= has_claims && !is_bare;
        subjects[i].stands_apart = is_bare && has_run_ended;
    }
}

struct subject *table_subjects(const struct row *labels, const bool *is_formula) {
    const struct label_roles roles = find_roles(labels, is_formula);
    const bool *const has = roles.has;
    const bool is_by_pile = !has[ROLE_LIMIT] && !roles.has_grid && !has[ROLE_SUMMARY];
    struct subject *const subjects = memory_zeroed(labels->count, sizeof *subjects);
    for (size_t i = 0; i < labels->count; i++) {
        struct subject *const subject = &subjects[i];
        *subject = classify(row_field(labels, i));
        if (i == 0 && !has[ROLE_BALLS] && *row_field(labels, 0) == '\0') {
            subject->role = ROLE_BALLS;
        } else if (subject->role == ROLE_WIN && !has[ROLE_LIMIT]) {
            subject->role = ROLE_OPENING;
        } else if ((subject->role == ROLE_LIMIT && !has[ROLE_WIN]) ||
                   (subject->role == ROLE_OPENING && !is_by_pile) ||
                   (is_formula != NULL && is_formula[i])) {
            subject->role = ROLE_NOTE;
        }
    }
    mark_apart(subjects, labels);
    return subjects;
}

/* The labels are sought before any cell is seen, and a formula may stand beside a title too, as in
 * "Balls,100,,55". So the search does not rely on a bare number that follows a gap or a named
 * column of claims. This marks those numbers, in an array for the caller to free. It has no say in
 * which columns are checked. */
static bool *mark_doubtful_numbers(const struct row *labels) {
    bool *const is_doubtful = memory_zeroed(labels->count, sizeof *is_doubtful);
    bool has_begun = false;
    bool may_have_ended = false;
    for (size_t i = 0; i < labels->count; i++) {
        const char *const label = row_field(labels, i);
        if (table_label_is_bare(label)) {
            is_doubtful[i] = may_have_ended;
        } else {
            may_have_ended |= *label == '\0' ? has_begun : role_has_claims(classify(label).role);
        }
        has_begun |= *label != '\0';
    }
    return is_doubtful;
}

/* pandas and R leave the label above the piles empty, or R leaves it out and quotes the rest. A row
 * of data could look like that too. So unless a label such as limit_3 follows the empty one, the
 * other labels must all be limits, and must rise. */
static bool is_grid_with_unnamed_piles(const struct row *row) {
    const size_t first = *row_field(row, 0) == '\0';
    for (size_t i = 1; first == 1 && i < row->count; i++) {
        const char *const label = row_field(row, i);
        if (label_after(label, "limit_") != NULL && classify(label).role == ROLE_GRID) {
            return true;
        }
    }
    uint64_t least = 0;
    for (size_t i = first; i < row->count; i++) {
        const struct subject subject = classify(row_field(row, i));
        if (subject.role != ROLE_GRID || subject.limit < least) {
            return false;
        }
        least = subject.limit + 1;
    }
    return (first == 1 || row->start == '"') &&
           row->count >= first + (is_digit(*row_field(row, first)) ? 2 : 1);
}

/* The same for a table by pile, all of whose other labels must be known ones. */
static bool is_series_with_unnamed_piles(const struct row *row) {
    for (size_t i = 1; i < row->count; i++) {
        const enum role role = classify(row_field(row, i)).role;
        if (role != ROLE_WIN && role != ROLE_OPENING && role != ROLE_SUMMARY) {
            return false;
        }
    }
    return row->count > 1 && *row_field(row, 0) == '\0';
}

static bool has_grid_beyond_doubt(const struct row *labels) {
    bool *const is_doubtful = mark_doubtful_numbers(labels);
    const bool has_grid = find_roles(labels, is_doubtful).has_grid;
    free(is_doubtful);
    return has_grid;
}

static const char *say_why_nothing_is_read(const struct label_roles *roles) {
    if (roles->has_takes && roles->has[ROLE_WIN]) {
        return "beside 'take', the column 'win' could be about that take or about the pile, and "
               "verify reads only --value win; if each row gives a pile's opening and its "
               "smallest winning take, label them opening_wins and opening_take";
    }
    if (roles->has_takes || roles->has[ROLE_OPENING]) {
        return "this table holds another value; verify reads tables of --value win, and other "
               "values only by pile";
    }
    return "there are no columns to check; use the labels balls,win for one result a pile, "
           "balls,limit_1,limit_2 for a grid, balls,limit,win, or those of a summary";
}

static enum likeness judge(const struct row *row, const char **lack) {
    const struct label_roles roles = find_roles(row, NULL);
    const bool *const has = roles.has;
    const bool is_sure = (roles.has_grid && has_grid_beyond_doubt(row)) || has[ROLE_SUMMARY] ||
                         (has[ROLE_WIN] && has[ROLE_LIMIT]);
    const bool is_by_pile =
        (has[ROLE_WIN] || has[ROLE_OPENING]) && !has[ROLE_LIMIT] && !roles.has_takes;
    if (!has[ROLE_BALLS]) {
        if ((is_sure || is_by_pile) && is_letter(*row_field(row, 0))) {
            *lack = is_sure && label_is(row_field(row, 0), "limit") && !has[ROLE_WIN]
                        ? table_is_pivot
                        : table_lacks_balls;
        }
        return is_grid_with_unnamed_piles(row) || is_series_with_unnamed_piles(row) ? MAYBE_LABELS
                                                                                    : NOT_LABELS;
    }
    if (is_sure || is_by_pile || roles.has_grid) {
        return is_sure ? SURELY_LABELS : MAYBE_LABELS;
    }
    *lack = say_why_nothing_is_read(&roles);
    return NOT_LABELS;
}

static void mark_data(const struct row *labels, bool *is_data) {
    bool *const is_doubtful = mark_doubtful_numbers(labels);
    struct subject *const subjects = table_subjects(labels, is_doubtful);
    for (size_t i = 0; i < labels->count; i++) {
        is_data[i] = subjects[i].role != ROLE_NOTE;
    }
    free(subjects);
    free(is_doubtful);
}

static bool is_value(const char *text) {
    return field_looks_like_number(text) ||
           verdict_read(text, &(struct vocabulary){0}) != VERDICT_UNKNOWN;
}

/* A word for who wins, or a date, passes as a value, but as the pile it marks a title, such as
 * `Win,Lose`. Only in a row of numbers is it more likely a fault. */
static bool has_all_cells(const struct labels *labels, const struct row *row) {
    const size_t labelled = row_find_label(&labels->row, "balls", 0);
    const char *const pile = row_field(row, labelled < labels->row.count ? labelled : 0);
    uint64_t balls = 0;
    struct error ignored;
    const bool has_balls = number_parse(pile, NUMBER_SAVED, NUMBER_MAX, &balls, &ignored);
    for (size_t i = 0; i < labels->row.count; i++) {
        const char *const text = row_field(row, i);
        const bool is_spared = *text == '\0' && has_balls &&
                               subject_may_be_empty(classify(row_field(&labels->row, i)), balls);
        if (labels->is_data[i] && !is_value(text) && !is_spared) {
            return false;
        }
    }
    return field_is_number(pile) || row_is_mostly_numbers(row);
}

const struct file_kind table_kind = {
    .judge = judge,
    .mark_data = mark_data,
    .is_value = is_value,
    .wanted = "a line of labels that are separated as its numbers are, such as balls,win or "
              "balls,grundy for one value a pile, balls,limit_1,limit_2 for a grid, or "
              "balls,limit,win",
    .is_table = true,
    .has_all_cells = has_all_cells,
};
