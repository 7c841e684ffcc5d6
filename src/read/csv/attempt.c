/* Seeks the labels in the first lines of a file, under one delimiter. The labels are the last row
 * that passes as labels above the first row of data. A title can pass too, as "the take and its
 * limit" does between spaces, and then the real labels replace it. */
#include "read/csv/search.h"

#include "base/text.h"
#include "read/csv/comment.h"
#include "read/csv/dates.h"

const char several_numbers[] =
    "this line has several numbers; write one take a line, or label their column 'take'";

/* An attempt while it goes down the head. */
struct scan {
    struct attempt *attempt;
    struct head *head;
    struct row_parser parser;
    uint64_t numbers_line; /* the last row so far that looked like data */
};

/* Whether the first cell has words and then a number, as that of `Takes 1, 3, 4` has. Digits right
 * after a letter, as in V1, are part of a word. */
static bool starts_like_title(const struct row *row) {
    const char *at = text_skip_marks(row_field(row, 0));
    if (is_digit(*at)) {
        return false;
    }
    while (*at != '\0' && (is_letter(*at) || is_digit(*at) || !is_digit(at[1]))) {
        at++;
    }
    return *at != '\0';
}

/* A row that starts like a title is left to rows_above.c, since only the labels can tell. */
static bool looks_like_data(const struct row *row) {
    return row_is_mostly_numbers(row) && !starts_like_title(row);
}

/* Whether the row's only field would pass as labels if it were split. */
static bool holds_whole_row(const struct file_kind *kind, const struct row *row) {
    struct row split = {0};
    for (const char *at = row_field(row, 0); row->count == 1 && *at != '\0'; at += *at != '\0') {
        at += strspn(at, " ");
        const size_t length = strcspn(at, ",;\t");
        row_append(&split, at, length);
        at += length;
    }
    const char *ignored = NULL;
    const bool holds = split.count > 1 && kind->judge(&split, &ignored) != NOT_LABELS;
    row_free(&split);
    return holds;
}

/* Judges a row as labels. A row of one field looks the same under every delimiter. So only the
 * attempt with the comma judges it, unless it is quoted or indented, as above the row names of R or
 * pandas. */
static enum likeness judge(const struct attempt *attempt, const struct row *row,
                           const char **lack) {
    if (row->flaw != NULL) {
        *lack = row->flaw != stray_quote ? row->flaw : NULL;
        return NOT_LABELS;
    }
    if (row->start == '"' && holds_whole_row(attempt->labels.kind, row)) {
        *lack = "this whole row stands in one column; in the spreadsheet, give each value a "
                "column of its own, or remove the quotes around each line";
        return NOT_LABELS;
    }
    const bool is_judged =
        row->width > 1 || attempt->delimiter.character == ',' ||
        (!attempt_has_labels(attempt) && (row->start == '"' || row->is_indented));
    return is_judged ? attempt->labels.kind->judge(row, lack) : NOT_LABELS;
}

/* Nearly every row is printable ASCII, and this spares those a closer look. */
static bool is_printable_ascii(const struct row *row) {
    for (size_t i = 0; i < row->text.length; i++) {
        const char byte = row->text.bytes[i];
        if (byte != '\0' && !is_printable(byte)) {
            return false;
        }
    }
    return true;
}

/* Notes the row if only invisible characters keep it from passing as labels. */
static void note_spoiled_label(struct attempt *attempt, const struct row *row) {
    struct labels visible = {.kind = attempt->labels.kind, .row = row_copy_visible(row)};
    const char *ignored = NULL;
    if (visible.kind->judge(&visible.row, &ignored) != NOT_LABELS) {
        labels_mark(&visible);
        for (size_t i = 0; i < visible.row.count && attempt->spoiled_line == 0; i++) {
            if (visible.is_data[i] && strcmp(row_field(row, i), row_field(&visible.row, i)) != 0) {
                attempt->spoiled_line = row->line;
                attempt->spoiled_label = error_excerpt(row_field(row, i));
            }
        }
    }
    labels_free(&visible);
}

/* Whether a row that passes as labels takes the place of those that the attempt has. A comment or a
 * repeat, which could just as well stand among the data, does so only if it is more convincing.
 * Otherwise a faulty row between two rows of labels would pass for a title. */
static bool replaces(const struct attempt *attempt, const struct row *row, bool is_sure,
                     bool is_filler) {
    if (attempt_is_certain(attempt)) {
        return !is_filler && is_sure;
    }
    if (!is_filler || is_sure != attempt->is_sure) {
        return !is_filler || is_sure;
    }
    return row_is_comment(&attempt->labels.row) && !row_is_comment(row);
}

/* Takes the parser's row over as the labels. */
static void adopt(struct scan *scan, bool is_sure) {
    struct attempt *const attempt = scan->attempt;
    row_free(&attempt->labels.row);
    attempt->labels.row = scan->parser.row;
    scan->parser.row = (struct row){.number = attempt->labels.row.number};
    if (is_sure || !row_is_comment(&attempt->labels.row)) {
        bits_add(attempt->label_lines, (uint32_t)attempt->labels.row.line);
    }
    attempt->is_sure = is_sure;
    attempt->has_columns = attempt->labels.row.width > 1;
    attempt->line_below = scan->head->next_line;
    attempt->rows_above = attempt->labels.row.number;
    attempt->faulty_width = 0;
    attempt->has_hashed_row = false;
    attempt->numbers_above = scan->numbers_line;
    labels_mark(&attempt->labels);
}

/* A comment does not count, unless it could be a note beside such a name. */
static bool needs_row_name(const struct attempt *attempt, const struct row *row) {
    const struct labels *const labels = &attempt->labels;
    const bool is_between_spaces = attempt->delimiter.is_padded;
    struct row cut = row_copy(row);
    const bool needs = (comment_cut(labels, &cut) == COMMENT_OR_NOTE &&
                        labels_need_row_name(labels, row, is_between_spaces)) ||
                       labels_need_row_name(labels, &cut, is_between_spaces);
    row_free(&cut);
    return needs;
}

/* Under any delimiter but the comma, a single label counts only if row names follow it. */
static void drop_single_label(struct attempt *attempt, const struct row *row) {
    if (attempt->labels.row.width == 1 && attempt->delimiter.character != ',' &&
        (row->flaw != NULL || !needs_row_name(attempt, row))) {
        labels_free(&attempt->labels);
        attempt->is_sure = false;
        attempt->line_below = 0;
    }
}

/* What the first row of data shows of the labels. Its notes may have no label. And words between
 * spaces above a lone number are a sentence, as "Take turns" is. */
static bool heads_columns(const struct attempt *attempt, const struct row *row) {
    return attempt->delimiter.is_padded ? attempt->has_columns && row->count > 1
                                        : attempt->has_columns || row->count > 1;
}

/* Whether the row fits the labels after a row name from R and a name such as #1. It is then their
 * first row, though a faulty one. Otherwise it would pass for a take with a comment, and the labels
 * for a title. */
static bool could_pass_for_comment(const struct labels *labels, const struct row *row) {
    const char *const name = row_field(row, 1);
    return !labels->kind->is_table && *name == '#' && is_digit(name[1]) &&
           labels_fit(labels, row, 1);
}

static bool is_passed_over(enum row_sort sort) {
    return sort == ROW_FILLER || sort == ROW_NOTES;
}

/* Sorts the row below the attempt's labels, and notes it if it is the first row of data. This works
 * on a copy, since the row may yet turn out to be the labels. */
static enum row_sort weigh_as_data(struct attempt *attempt, const struct row *row) {
    struct labels *const labels = &attempt->labels;
    if (row->flaw != NULL) {
        return ROW_DATA;
    }
    struct row cells = row_copy(row);
    const struct sorted_row sorted = sorting_sort_row(labels, &cells);
    const enum row_sort sort = sorted.may_be_struck_out ? ROW_FILLER : sorted.sort;
    attempt->has_hashed_row |= sorted.may_be_struck_out;
    if (!is_passed_over(sort)) {
        const bool lacks_label = needs_row_name(attempt, row);
        if (lacks_label) {
            row_prepend_empty(&labels->row);
            labels_mark(labels);
        }
        if (lacks_label || labels_fit(labels, &cells, 0) || could_pass_for_comment(labels, row)) {
            attempt->has_row_names =
                lacks_label || (labels_is_index(labels, 0) && *row_field(row, 0) != '\0');
            attempt->data_line = row->line;
            attempt->has_columns = heads_columns(attempt, &cells);
        }
    }
    row_free(&cells);
    return sort;
}

/* Decides whether the row is data, labels, or neither. */
static void weigh_as_labels(struct scan *scan) {
    struct attempt *const attempt = scan->attempt;
    const struct row *const row = &scan->parser.row;
    drop_single_label(attempt, row);
    const bool is_filler =
        attempt_has_labels(attempt) && is_passed_over(weigh_as_data(attempt, row));
    const bool should_be_data = attempt_has_labels(attempt) && !is_filler;
    if (attempt->data_line != 0) {
        return;
    }
    const char *lack = NULL;
    const enum likeness likeness = judge(attempt, row, &lack);
    const bool is_sure = likeness == SURELY_LABELS && attempt->is_usual;
    if (likeness != NOT_LABELS && replaces(attempt, row, is_sure, is_filler)) {
        adopt(scan, is_sure);
        return;
    }
    if (likeness == NOT_LABELS && row->flaw == NULL && attempt->spoiled_line == 0 &&
        scan->numbers_line == 0 && !is_printable_ascii(row)) {
        note_spoiled_label(attempt, row);
    }
    /* Titles come first, so the near miss that is closest above the numbers explains the most. */
    if (lack != NULL && (attempt->lack == NULL || scan->numbers_line == 0)) {
        attempt->lack = lack;
        attempt->lack_line = row->line;
    }
    if (should_be_data) {
        attempt->faulty_width = (size_t)max_u64(attempt->faulty_width, max_u64(row->count, 1));
        attempt->data_line = attempt_is_certain(attempt) ? row->line : 0;
    }
}

/* If the line starts with a number and then a "#" or a usual delimiter, this is where that mark
 * stands. A comma before a digit may belong to the number, so a later mark counts first. */
static const char *find_mark_after_number(const char *line) {
    line = text_skip_invisible(line);
    const bool is_quoted = *line == '"';
    const char *at = text_skip_invisible(line + is_quoted);
    at += *at == '-' || *at == '+';
    if (!is_digit(*at)) {
        return NULL;
    }
    const char *comma = NULL;
    while (is_digit(*at) || (*at != '\0' && strchr(".,'_ eE+", *at) != NULL &&
                             (is_digit(at[1]) || (is_letter(*at) && at[1] == '+')))) {
        comma = comma == NULL && *at == ',' && !is_quoted ? at : comma;
        at++;
    }
    if (is_quoted && *at++ != '"') {
        return NULL;
    }
    at += strspn(at, " ");
    const bool is_mark = *at != '\0' && strchr(comma != NULL ? "#;\t" : "#;\t,", *at) != NULL;
    return is_mark ? at : comma;
}

static void start_column(struct attempt *attempt, const struct row *row) {
    const char *const label = attempt->labels.kind->lone_label;
    attempt->labels.is_implied = true;
    attempt->line_below = row->line;
    attempt->rows_above = row->number - 1;
    row_append(&attempt->labels.row, label, strlen(label));
    labels_mark(&attempt->labels);
}

/* Decides whether the row starts a column of numbers that has no label. A number is never a title,
 * even with a mark after it or an invisible character in front, since to pass over it could lose a
 * take. A date is no number. */
static void weigh_as_bare_number(struct scan *scan) {
    struct attempt *const attempt = scan->attempt;
    const struct row *const row = &scan->parser.row;
    if (!attempt_has_labels(attempt) && dates_stand_first(row_field(row, 0))) {
        return;
    }
    const bool is_lone = row->flaw == NULL && row->count == 1 &&
                         (field_looks_like_number(text_skip_invisible(row_field(row, 0))) ||
                          sorting_is_failed_cell(row));
    attempt->data_line = is_lone ? row->line : 0;
    if (attempt_has_labels(attempt)) {
        return;
    }
    const char *const mark = find_mark_after_number(head_line(scan->head, row->line));
    const char *const note = mark != NULL ? mark + 1 + strspn(mark + 1, " \t\"") : "";
    const bool has_note = mark != NULL && (*mark == '#' || !is_digit(*note));
    if (has_note && (*mark == ';' || (*mark == '\t' && *note != '\n' && *note != ','))) {
        attempt->delimiter.character = *mark;
    }
    if (is_lone || has_note) {
        attempt->numbers_above = scan->numbers_line;
        start_column(attempt, row);
    } else if (mark != NULL) {
        scan->numbers_line = row->line;
    }
}

static bool scan_head(struct attempt *attempt, struct head *head, uint64_t first, uint64_t last,
                      void (*weigh)(struct scan *scan), struct error *error) {
    struct scan scan = {.attempt = attempt, .head = head};
    row_parser_start(&scan.parser, attempt->delimiter);
    head->next_line = first;
    bool ok = true;
    while (ok && attempt->data_line == 0 && head->next_line <= last && head_has_room(head)) {
        ok = row_parser_next(&scan.parser, head,
                             attempt_has_labels(attempt) ? &attempt->labels : NULL, error);
        if (!ok || scan.parser.has_ended) {
            break;
        }
        const uint64_t line = scan.parser.row.line;
        const bool is_numbers = looks_like_data(&scan.parser.row);
        weigh(&scan);
        scan.numbers_line = is_numbers ? line : scan.numbers_line;
    }
    row_parser_free(&scan.parser);
    return ok;
}

bool attempt_labels(struct attempt *attempt, struct head *head, uint64_t first, uint64_t last,
                    struct error *error) {
    return scan_head(attempt, head, first, last, weigh_as_labels, error);
}

bool attempt_bare_column(struct attempt *attempt, struct head *head, uint64_t first, uint64_t last,
                         struct error *error) {
    return scan_head(attempt, head, first, last, weigh_as_bare_number, error);
}
