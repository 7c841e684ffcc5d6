#include "read/table_file.h"

#include "base/number.h"
#include "read/formula_columns.h"
#include "read/unchecked_columns.h"
#include "read/unnamed_piles.h"
#include "read/win_words.h"

enum { BYTES_PER_REPORT = 1 << 20, MAX_WAITING = 1000000 };

/* The value of a claim whose cell says N, until the file shows what it means by that. */
#define VALUE_OF_N INT64_MIN

struct table_file {
    struct reader reader;
    const struct table_listener *listener;
    struct formula_columns formulas;
    struct subject *subjects;
    struct unchecked_columns unchecked;
    struct unnamed_piles unnamed_piles;
    size_t where[ROLE_COUNT]; /* the last column of each role */
    size_t counts[ROLE_COUNT];
    bool has_cells;

    struct vocabulary vocabulary;
    struct claim *waiting; /* every claim since the first N, while its meaning is open */
    size_t waiting_count;
    size_t waiting_capacity;
    uint64_t first_n_line;
};

static bool read_labels(struct table_file *file, struct error *error) {
    struct reader *const reader = &file->reader;
    const struct row *const labels = &reader->labels.row;
    if (!formula_columns_find(&file->formulas, reader, error)) {
        return false;
    }
    file->subjects = table_subjects(labels, file->formulas.is_formula);
    for (size_t i = 0; i < labels->count; i++) {
        const char *const label = row_field(labels, i);
        const enum role role = file->subjects[i].role;
        reader->labels.is_data[i] = role != ROLE_NOTE;
        file->where[role] = i;
        if (++file->counts[role] > 1 && (role == ROLE_BALLS || role == ROLE_LIMIT)) {
            error_set(error, "another column has the same label; rename one");
            return reader_fail_at_cell(reader, i, error);
        }
        /* A bare limit must be as clear as any other number. */
        if (table_label_is_bare(label) && !file->formulas.is_formula[i] &&
            !reader_number(reader, i, NUMBER_MAX, &file->subjects[i].limit, error)) {
            return false;
        }
    }
    if (file->counts[ROLE_BALLS] == 0) {
        error_set(error, "%s", table_lacks_balls);
        return reader_fail_at_line(reader, labels->line, error);
    }
    return unchecked_columns_start(&file->unchecked, reader, file->subjects, error);
}

static bool read_count(const struct reader *reader, size_t column, uint64_t most, int64_t *value,
                       struct error *error) {
    uint64_t count = 0;
    const bool ok = reader_number(reader, column, most, &count, error);
    *value = (int64_t)count;
    return ok;
}

static bool read_verdict(struct table_file *file, struct claim *claim, struct error *error) {
    const struct reader *const reader = &file->reader;
    const size_t column = claim->column;
    const char *const text = row_field(reader->row, column);
    const enum verdict verdict = verdict_read(text, &file->vocabulary);
    if (vocabulary_is_ambiguous(&file->vocabulary)) {
        error_set(error,
                  "'%s' makes the table ambiguous, since P goes only with N; use one pair of "
                  "words, or 1 and 0",
                  error_excerpt(text).text);
        return reader_fail_at_cell(reader, column, error);
    }
    if (verdict != VERDICT_UNKNOWN) {
        claim->value = verdict == VERDICT_N ? VALUE_OF_N : verdict == VERDICT_WINS;
        return true;
    }
    if (read_count(reader, column, 1, &claim->value, error)) {
        return true;
    }
    if (subject_may_be_empty(claim->subject, claim->balls) && !field_looks_like_number(text)) {
        error_set(error,
                  "'%s' is not 1, 0, TRUE or FALSE, or the like; where the limit is larger than "
                  "the pile, leave the cells empty",
                  error_excerpt(text).text);
        return reader_fail_at_cell(reader, column, error);
    }
    if (*text != '\0') {
        error_set(error,
                  "'%s' is not 1, 0, TRUE or FALSE, or the like; verify reads tables of --value "
                  "win, and other values only by pile",
                  error_excerpt(text).text);
        reader_fail_at_cell(reader, column, error);
    }
    if (table_label_is_bare(row_field(&reader->labels.row, column))) {
        error_append(error,
                     "\nIf this column holds formulas and is no limit's, put a word above it.");
    }
    return false;
}

/* A forced value is the only number in a table that can be negative. */
static bool read_forced(const struct reader *reader, size_t column, int64_t *value,
                        struct error *error) {
    const char *const text = row_field(reader->row, column);
    uint64_t size = 0;
    if (*text == '-' && is_digit(text[1]) &&
        number_parse(text + 1, NUMBER_SAVED, 1, &size, error)) {
        *value = -(int64_t)size;
        return true;
    }
    return read_count(reader, column, 1, value, error);
}

static bool read_value(struct table_file *file, struct claim *claim, struct error *error) {
    const struct subject subject = claim->subject;
    if (subject.role == ROLE_OPENING && subject.value == VALUE_FORCED) {
        return read_forced(&file->reader, claim->column, &claim->value, error);
    }
    const bool is_count = (subject.role == ROLE_OPENING && subject.value != VALUE_WIN) ||
                          (subject.role == ROLE_SUMMARY && subject.summary != SUMMARY_OPENING_WINS);
    return is_count ? read_count(&file->reader, claim->column, NUMBER_MAX, &claim->value, error)
                    : read_verdict(file, claim, error);
}

static bool refuse_open_n(const struct table_file *file, struct error *error) {
    error_set(error,
              "'N' could mean no, or that the next player wins, and there is no Y or P to tell "
              "which; write 1 and 0, or W and L");
    return reader_fail_at_line(&file->reader, file->first_n_line, error);
}

static bool tell(const struct table_file *file, struct claim *claim, struct error *error) {
    if (claim->value == VALUE_OF_N) {
        claim->value = verdict_of_n(&file->vocabulary) == VERDICT_WINS;
    }
    return file->listener->receive(file->listener->context, claim, error) ||
           reader_fail_at_line(&file->reader, file->reader.row->line, error);
}

/* Tells the listener of the claim and of all that wait, or makes it wait too. */
static bool pass_on(struct table_file *file, struct claim *claim, struct error *error) {
    const bool depends_on_n = file->waiting_count > 0 || claim->value == VALUE_OF_N;
    if (!depends_on_n || verdict_of_n(&file->vocabulary) != VERDICT_N) {
        for (size_t i = 0; i < file->waiting_count; i++) {
            if (!tell(file, &file->waiting[i], error)) {
                return false;
            }
        }
        file->waiting_count = 0;
        return tell(file, claim, error);
    }
    if (file->waiting_count == 0) {
        file->first_n_line = file->reader.row->line;
    } else if (file->waiting_count == MAX_WAITING) {
        return refuse_open_n(file, error);
    }
    file->waiting =
        memory_grow(file->waiting, file->waiting_count, &file->waiting_capacity, sizeof *claim);
    file->waiting[file->waiting_count++] = *claim;
    return true;
}

/* Bare numbers among the labels may be piles, if the first row starts with a label of its own. Any
 * word is such a label if the numbers start at 0, as piles do and limits do not. */
static bool lies_on_its_side(const struct table_file *file, const char *pile) {
    const size_t next = file->where[ROLE_BALLS] + 1;
    const char *const number = row_field(&file->reader.labels.row, next);
    const bool has_label =
        table_label_is_known(pile) || (*pile != '\0' && strcmp(number, "0") == 0);
    return !file->has_cells && table_label_is_bare(number) && has_label &&
           *row_field(file->reader.row, next) != '\0';
}

/* A row without a pile is seldom a row of the table, so the message says what else it may be. */
static bool read_pile(const struct table_file *file, uint64_t *balls, struct error *error) {
    const struct reader *const reader = &file->reader;
    const char *const text = row_field(reader->row, file->where[ROLE_BALLS]);
    if (field_looks_like_number(text)) {
        return reader_number(reader, file->where[ROLE_BALLS], MAX_BALLS, balls, error);
    }
    if (lies_on_its_side(file, text)) {
        error_set(error,
                  "the table seems to lie on its side, since '%s' stands where the first pile "
                  "belongs; each pile needs a row, so transpose it",
                  error_excerpt(text).text);
        return reader_fail_at_line(reader, reader->row->line, error);
    }
    if (label_is(text, "limit")) {
        error_set(error, "%s", table_is_pivot);
        return reader_fail_at_line(reader, reader->row->line, error);
    }
    if (*text == '\0') {
        error_set(error, "the cell is empty");
    } else {
        error_set(error, "'%s' is not a number", error_excerpt(text).text);
    }
    error_append(error, "; remove the row if it holds totals, and otherwise give its pile");
    return reader_fail_at_cell(reader, file->where[ROLE_BALLS], error);
}

static bool read_claims(struct table_file *file, struct error *error) {
    const struct reader *const reader = &file->reader;
    uint64_t balls = 0;
    uint64_t limit = 0;
    if (!read_pile(file, &balls, error) ||
        (file->counts[ROLE_LIMIT] > 0 &&
         !reader_number(reader, file->where[ROLE_LIMIT], NUMBER_MAX, &limit, error))) {
        return false;
    }
    unnamed_piles_watch(&file->unnamed_piles, reader, file->subjects, balls);
    file->listener->receive_pile(file->listener->context, (uint32_t)balls);
    for (size_t i = 0; i < reader->labels.row.count; i++) {
        if (!role_has_claims(file->subjects[i].role) ||
            (subject_may_be_empty(file->subjects[i], balls) &&
             *row_field(reader->row, i) == '\0')) {
            continue;
        }
        struct claim claim = {.subject = file->subjects[i],
                              .row = reader->row->number,
                              .column = (uint32_t)i,
                              .balls = (uint32_t)balls};
        if (claim.subject.role == ROLE_WIN) {
            claim.subject.limit = limit;
        }
        if (!read_value(file, &claim, error) || !pass_on(file, &claim, error)) {
            return false;
        }
        file->has_cells = true;
    }
    return true;
}

static bool read_rows(struct table_file *file, const struct progress *progress,
                      struct error *error) {
    struct reader *const reader = &file->reader;
    const uint64_t size = reader->input->size;
    bool ok = reader_next(reader, error);
    for (uint64_t reported = 0; ok && reader->row != NULL;) {
        formula_columns_count(&file->formulas, reader->row);
        ok = read_claims(file, error) && unchecked_columns_watch(&file->unchecked, reader, error) &&
             reader_next(reader, error);
        if (reader->head.text.position >= reported + BYTES_PER_REPORT) {
            reported = reader->head.text.position;
            progress_report(progress, "reading", reported, size);
        }
    }
    progress_report(progress, "reading", size, size);
    if (ok && !file->has_cells) {
        error_set(error, "there are no cells below the labels; save the whole table");
        return reader_fail_at_line(reader, reader->labels.row.line, error);
    }
    return ok && formula_columns_confirm(&file->formulas, reader, error) &&
           unchecked_columns_confirm(&file->unchecked, reader, error) &&
           unnamed_piles_confirm(&file->unnamed_piles, reader, error) &&
           (file->waiting_count == 0 || refuse_open_n(file, error));
}

static void tell_of_unchecked(const struct table_file *file) {
    const struct row *const labels = &file->reader.labels.row;
    for (size_t i = 0; i < file->unchecked.width; i++) {
        if (unchecked_columns_have(&file->unchecked, labels, i)) {
            file->listener->receive_unchecked(file->listener->context, i, row_field(labels, i));
        }
    }
}

bool table_file_read(const struct input *input, const struct table_listener *listener,
                     const struct progress *progress, struct error *error) {
    struct table_file file = {.listener = listener};
    const bool ok = reader_open(&file.reader, input, &table_kind, error) &&
                    read_labels(&file, error) && read_rows(&file, progress, error) &&
                    reader_confirm(&file.reader, error);
    if (ok) {
        tell_of_unchecked(&file);
    }
    unchecked_columns_free(&file.unchecked);
    unnamed_piles_free(&file.unnamed_piles);
    formula_columns_free(&file.formulas);
    free(file.subjects);
    free(file.waiting);
    reader_free(&file.reader);
    return ok;
}
