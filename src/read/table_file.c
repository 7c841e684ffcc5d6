/* There is no need to tell the shapes apart: each label says what the cells below it claim. */
#include "read/table_file.h"

#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/util.h"
#include "read/reader.h"
#include "solve/cells.h"

enum { BYTES_PER_REPORT = 1 << 20 };

/* The roles from ROLE_WIN on hold claims. */
enum role { ROLE_NOTE, ROLE_BALLS, ROLE_LIMIT, ROLE_WIN, ROLE_GRID, ROLE_SUMMARY, ROLE_COUNT };

struct column {
    enum role role;
    enum summary_column summary;
    uint64_t limit; /* of a grid's column */
};

struct table_file {
    struct reader reader;
    const struct table_listener *listener;
    struct column *columns;
    size_t where[ROLE_COUNT]; /* the last column of each role */
    size_t counts[ROLE_COUNT];
    bool has_cells;
};

static struct column classify(const char *label) {
    struct column column = {.summary = SUMMARY_COLUMNS};
    for (enum summary_column i = 0; i < SUMMARY_COLUMNS; i++) {
        if (label_is(label, summary_labels[i])) {
            return (struct column){.role = ROLE_SUMMARY, .summary = i};
        }
    }
    const char *const after_limit = label_after(label, "limit_");
    struct error ignored;
    if (label_is(label, "balls")) {
        column.role = ROLE_BALLS;
    } else if (label_is(label, "limit")) {
        column.role = ROLE_LIMIT;
    } else if (label_is(label, "win")) {
        column.role = ROLE_WIN;
    } else if (number_parse(after_limit != NULL ? after_limit : label, NUMBER_SAVED, NUMBER_MAX,
                            &column.limit, &ignored)) {
        column.role = ROLE_GRID;
    }
    return column;
}

static bool names_other_value(const char *label) {
    bool found = label_is(label, "take_1");
    for (enum value value = VALUE_TAKE; value < VALUE_COUNT; value++) {
        found = found || label_is(label, value_names[value]);
    }
    return found;
}

static bool accepts_labels(const struct row *row, const char **lack) {
    bool has[ROLE_COUNT] = {false};
    bool has_other_value = false;
    /* A title such as "Balls,100" must not pass for a grid of one column. So a bare number other
     * than 1 counts only as half a sign of a grid. */
    size_t grid_signs = 0;
    for (size_t i = 0; i < row->count; i++) {
        const char *const label = row_field(row, i);
        const struct column column = classify(label);
        has[column.role] = true;
        has_other_value = has_other_value || names_other_value(label);
        if (column.role == ROLE_GRID) {
            grid_signs += column.limit == 1 || !is_digit(*label) ? 2 : 1;
        }
    }
    const bool has_claims = grid_signs >= 2 || has[ROLE_SUMMARY] || has[ROLE_WIN];
    if (!has[ROLE_BALLS]) {
        if (has_claims && is_letter(*row_field(row, 0))) {
            *lack = "the column 'balls' is missing; put that label above the piles";
        }
    } else if (has_claims && (has[ROLE_LIMIT] || !has[ROLE_WIN])) {
        return true;
    } else if (has_other_value) {
        *lack = "this table holds another value; verify reads tables of --value win";
    } else {
        *lack = "there are no columns to check; label them limit_1, limit_2 and so on, or limit "
                "and win, or as in a summary";
    }
    return false;
}

static bool read_labels(struct table_file *file, struct error *error) {
    const struct row *const labels = &file->reader.labels;
    file->columns = calloc(labels->count, sizeof *file->columns);
    if (file->columns == NULL) {
        return FAIL_MEMORY(error);
    }
    for (size_t i = 0; i < labels->count; i++) {
        const char *const label = row_field(labels, i);
        file->columns[i] = classify(label);
        const enum role role = file->columns[i].role;
        file->where[role] = i;
        if (++file->counts[role] > 1 && (role == ROLE_BALLS || role == ROLE_LIMIT)) {
            error_set(error, "another column has the same label; rename one");
            return reader_fail_at_cell(&file->reader, i, error);
        }
        /* A label of digits and marks is a limit, and must be as clear as any other number. */
        if (is_digit(*label) && label[strspn(label, "0123456789.,")] == '\0' &&
            !reader_number(&file->reader, i, NUMBER_MAX, &file->columns[i].limit, error)) {
            return false;
        }
        if (role == ROLE_NOTE) {
            file->listener->hear_unread_column(file->listener->context, label);
        }
    }
    return true;
}

static bool read_verdict(const struct reader *reader, size_t column, uint64_t *value,
                         struct error *error) {
    const char *const text = row_field(reader->row, column);
    if (is_letter(*text) && (strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0)) {
        *value = *text == 't' || *text == 'T';
        return true;
    }
    if (reader_number(reader, column, 1, value, error)) {
        return true;
    }
    if (*text == '\0') {
        return false;
    }
    error_set(error, "'%s' is not 1, 0, TRUE or FALSE; verify reads tables of --value win",
              error_excerpt(text).text);
    return reader_fail_at_cell(reader, column, error);
}

static bool is_note(const struct table_file *file) {
    const struct row *const row = file->reader.row;
    for (size_t i = 0; i < row->count && i < file->reader.labels.count; i++) {
        if (file->columns[i].role != ROLE_NOTE && *row_field(row, i) != '\0') {
            return false;
        }
    }
    return true;
}

static bool read_claims(struct table_file *file, struct error *error) {
    const struct reader *const reader = &file->reader;
    uint64_t balls = 0;
    uint64_t limit = 0;
    if (!reader_number(reader, file->where[ROLE_BALLS], MAX_BALLS, &balls, error) ||
        (file->counts[ROLE_WIN] > 0 &&
         !reader_number(reader, file->where[ROLE_LIMIT], NUMBER_MAX, &limit, error))) {
        return false;
    }
    for (size_t i = 0; i < reader->labels.count; i++) {
        const struct column column = file->columns[i];
        if (column.role < ROLE_WIN) {
            continue;
        }
        struct claim claim = {.balls = (uint32_t)balls,
                              .summary = column.summary,
                              .limit = column.role == ROLE_GRID ? column.limit : limit,
                              .row = reader->row->number,
                              .column = i};
        const bool is_verdict =
            column.role != ROLE_SUMMARY || column.summary == SUMMARY_OPENING_WINS;
        if (!(is_verdict ? read_verdict(reader, i, &claim.value, error)
                         : reader_number(reader, i, NUMBER_MAX, &claim.value, error))) {
            return false;
        }
        if (!file->listener->hear_claim(file->listener->context, &claim, error)) {
            return reader_fail_at_line(reader, reader->row->line, error);
        }
        file->has_cells = true;
    }
    return true;
}

static bool read_rows(struct table_file *file, uint64_t size, const struct progress *progress,
                      struct error *error) {
    struct reader *const reader = &file->reader;
    bool ok = reader_next(reader, error);
    for (uint64_t reported = 0; ok && reader->row != NULL;) {
        ok = (is_note(file) || read_claims(file, error)) && reader_next(reader, error);
        if (reader->source.position >= reported + BYTES_PER_REPORT) {
            reported = reader->source.position;
            progress_report(progress, "reading", reported, size);
        }
    }
    progress_report(progress, "reading", size, size);
    if (ok && !file->has_cells) {
        error_set(error, "there are no cells below the labels; save the whole table");
        return reader_fail_at_line(reader, reader->labels.line, error);
    }
    return ok;
}

bool table_file_read(const struct input *input, const struct table_listener *listener,
                     const struct progress *progress, struct error *error) {
    static const struct label_test test = {
        accepts_labels, "labels such as balls,limit_1,limit_2 or balls,limit,win"};
    struct table_file file = {.listener = listener};
    const bool ok = reader_open(&file.reader, input->file, input->name, &test, error) &&
                    read_labels(&file, error) && read_rows(&file, input->size, progress, error);
    free(file.columns);
    reader_free(&file.reader);
    return ok;
}
