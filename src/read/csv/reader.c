#include "read/csv/reader.h"

#include <inttypes.h>

#include "base/number.h"
#include "base/text.h"
#include "read/csv/rows_above.h"
#include "read/csv/slips.h"

enum { LOOK_AHEAD_BYTES = 1 << 20 };

void reader_name_line(const struct reader *reader, uint64_t line, struct error *error) {
    error_prepend(error, "%s:%" PRIu64 ": ", reader->input->name, line);
}

bool reader_fail_at_line(const struct reader *reader, uint64_t line, struct error *error) {
    advice_add(&reader->advice, &reader->labels, line, error);
    reader_name_line(reader, line, error);
    return false;
}

/* The first character of the row that may be a letter or a digit, or 0 if it has none. */
static char find_first_sign(const struct row *row) {
    char sign = '\0';
    for (size_t column = 0; sign == '\0' && column < row->count; column++) {
        sign = *text_skip_marks(row_field(row, column));
    }
    return sign;
}

/* A faulty row may be a remark if it starts with a word, and has no number where its data should
 * start. */
static bool fail_at_row(const struct reader *reader, struct error *error) {
    const struct row *const row = reader->row;
    const char sign = find_first_sign(row);
    const char *const data = row_field(row, labels_first_data(&reader->labels));
    if (row != &reader->labels.row && !row_is_comment(row) && sign != '\0' && !is_digit(sign) &&
        !is_digit(*text_skip_marks(data))) {
        error_append(error, ".\n" REMARK_ADVICE);
    }
    return reader_fail_at_line(reader, row->line, error);
}

bool reader_fail_at_cell(const struct reader *reader, size_t column, struct error *error) {
    error_prepend(error,
                  "column '%s': ", error_excerpt(row_field(&reader->labels.row, column)).text);
    return fail_at_row(reader, error);
}

static bool seek_plain_row(void *context, const struct row *row) {
    struct reader *const reader = context;
    reader->has_plain_row = !row_is_comment(row) && labels_fit(&reader->labels, row, 0);
    return !reader->has_plain_row;
}

bool reader_open(struct reader *reader, const struct input *input, const struct file_kind *kind,
                 struct error *error) {
    *reader = (struct reader){.input = input};
    struct attempt found = {0};
    uint64_t line = 0;
    const bool ok = head_open(&reader->head, input->file, error) &&
                    search_labels(&found, &reader->head, kind, &line, error) &&
                    rows_above_admit(&found, &reader->head, &line, error);
    reader->labels = found.labels;
    reader->row = &reader->labels.row;
    row_parser_start(&reader->parser, found.delimiter);
    if (!ok && line == 0) {
        error_prepend(error, "%s: ", input->name);
        return false;
    }
    if (!ok) {
        return reader_fail_at_line(reader, line, error);
    }
    reader->odd_rows.follows_row = !reader->labels.is_implied;
    reader->head.is_holding = false;
    reader->head.next_line = found.line_below;
    reader->parser.row.number = found.rows_above;
    return kind->is_table || reader_look_ahead(reader, seek_plain_row, reader, error);
}

void reader_free(struct reader *reader) {
    row_parser_free(&reader->parser);
    labels_free(&reader->labels);
    head_free(&reader->head);
    odd_rows_free(&reader->odd_rows);
    advice_free(&reader->advice);
    spacing_free(&reader->spacing);
}

/* A row with a flaw ends the look, and is left for reader_next to refuse. */
bool reader_look_ahead(struct reader *reader, bool (*look)(void *context, const struct row *row),
                       void *context, struct error *error) {
    struct head *const head = &reader->head;
    const uint64_t first_line = head->next_line;
    const size_t most_held = head->held.length + LOOK_AHEAD_BYTES;
    struct row_parser parser;
    row_parser_start(&parser, reader->parser.delimiter);
    parser.row.number = reader->parser.row.number;
    head->is_holding = true;
    bool ok = true;
    while (head->held.length <= most_held) {
        ok = row_parser_next(&parser, head, &reader->labels, error);
        if (!ok || parser.has_ended || parser.row.flaw != NULL) {
            break;
        }
        if (sorting_sort_row(&reader->labels, &parser.row).sort != ROW_FILLER &&
            !look(context, &parser.row)) {
            break;
        }
    }
    row_parser_free(&parser);
    head->is_holding = false;
    head->next_line = first_line;
    return ok || reader_fail_at_line(reader, head->text.line, error);
}

static void watch_row_names(struct row_names *names, struct sorted_row sorted) {
    names->are_ruled_out |= !sorted.allows_row_name;
    names->has_field_past_labels |= sorted.has_field_past_labels;
    names->could_change_data |= !sorted.was_lined_up;
}

static void suggest_row_names(const struct row_names *names, struct error *error) {
    if (!names->are_ruled_out) {
        error_append(error, ", or put a label above R's row names");
    }
}

static bool admit_quotes(const struct reader *reader, struct error *error) {
    const struct row *const row = &reader->parser.row;
    if (row->has_ditto) {
        error_set(error, "a lone quote could be a ditto mark, or open a note that takes in the row "
                         "below; write the note out, or start its text right after the quote");
        return reader_fail_at_line(reader, row->line, error);
    }
    if (row->flaw != NULL) {
        error_set(error, "%s", row->flaw);
        return reader_fail_at_line(reader, row->line, error);
    }
    return true;
}

/* A row of notes is kept until the file ends, so it counts as a row of data does. */
static bool count_toward_limit(struct reader *reader, struct error *error) {
    const struct file_kind *const kind = reader->labels.kind;
    if (++reader->rows <= kind->most_rows || kind->most_rows == 0) {
        return true;
    }
    error_set(error, "more than %s rows; ", number_grouped(kind->most_rows).text);
    if (reader->odd_rows.note_count > 0) {
        error_append(error, "start each remark with '#', so that it does not count, or ");
    }
    error_append(error, "%s", kind->rows_advice);
    return reader_fail_at_line(reader, reader->parser.row.line, error);
}

/* Notes what the spaces or the tabs of a row of data or of notes may have done to it. */
static void watch_layout(struct reader *reader, bool is_notes) {
    const struct labels *const labels = &reader->labels;
    const struct row *const row = &reader->parser.row;
    const bool is_between_spaces = reader->parser.delimiter.is_padded;
    if (is_between_spaces && reader->rows == 1) {
        spacing_start(&reader->spacing, labels, head_line(&reader->head, labels->row.line));
    }
    if (is_between_spaces ? spacing_watch(&reader->spacing, row, is_notes, reader->parser.line)
                          : slips_suspect_tabs(labels, row)) {
        advice_note_line(&reader->advice, labels, row->line);
    }
}

/* Without R's quotes, nothing tells row names from a note at the end of every row. In a file
 * without labels, such a row is simply two numbers. */
static bool finish(struct reader *reader, struct error *error) {
    reader->row = NULL;
    const struct row_names *const names = &reader->row_names;
    if (names->are_ruled_out || !names->has_field_past_labels || !names->could_change_data) {
        return odd_rows_finish(reader, error);
    }
    if (reader->labels.is_implied) {
        error_set(error, "%s", several_numbers);
        return reader_fail_at_line(reader, reader->odd_rows.plain_line, error);
    }
    error_set(error,
              "the labels are one short, so each row could start with a name, as R writes "
              "it, or end with a note; add a label in front for a name, or at the end for a note");
    advice_add(&reader->advice, &reader->labels, reader->odd_rows.plain_line, error);
    return reader_fail_at_line(reader, reader->labels.row.line, error);
}

/* The messages about slips name the tabs themselves, so they need no further advice. */
static bool fail_at_slip(const struct reader *reader, struct error *error) {
    reader_name_line(reader, reader->parser.row.line, error);
    return false;
}

static bool admit_notes(struct reader *reader, struct error *error) {
    if (!odd_rows_admit_note(reader, error)) {
        return false;
    }
    if (!slips_admit(&reader->labels, &reader->parser.row, error)) {
        error_append(error, ".\n" REMARK_ADVICE);
        return fail_at_slip(reader, error);
    }
    return true;
}

static bool admit_data(struct reader *reader, struct sorted_row sorted, struct error *error) {
    watch_row_names(&reader->row_names, sorted);
    if (!odd_rows_admit_data(reader, sorted.sort == ROW_HASHED, error)) {
        return false;
    }
    if (!slips_admit_past_labels(&reader->labels, reader->row, error)) {
        suggest_row_names(&reader->row_names, error);
        return fail_at_row(reader, error);
    }
    if (!sorted.was_lined_up && !slips_admit(&reader->labels, reader->row, error)) {
        suggest_row_names(&reader->row_names, error);
        return fail_at_slip(reader, error);
    }
    return true;
}

bool reader_next(struct reader *reader, struct error *error) {
    struct row *const row = &reader->parser.row;
    struct sorted_row sorted = {.sort = ROW_FILLER};
    while (sorted.sort == ROW_FILLER || sorted.sort == ROW_NOTES) {
        if (!row_parser_next(&reader->parser, &reader->head, &reader->labels, error)) {
            return reader_fail_at_line(reader, reader->head.text.line, error);
        }
        if (reader->parser.has_ended) {
            return finish(reader, error);
        }
        if (!admit_quotes(reader, error)) {
            return false;
        }
        sorted = sorting_sort_row(&reader->labels, row);
        if (sorted.may_be_struck_out && reader->has_plain_row) {
            sorted.sort = ROW_FILLER;
        }
        if (sorted.sort != ROW_FILLER) {
            if (!count_toward_limit(reader, error)) {
                return false;
            }
            watch_layout(reader, sorted.sort == ROW_NOTES);
        }
        if (sorted.sort == ROW_NOTES && !admit_notes(reader, error)) {
            return false;
        }
        if (row->count == 0 && row->start != '#') {
            odd_rows_add_blank(&reader->odd_rows);
        }
    }
    reader->row = row;
    return admit_data(reader, sorted, error);
}

bool reader_confirm(const struct reader *reader, struct error *error) {
    uint64_t line = 0;
    if (spacing_admit(&reader->spacing, &line, error)) {
        return true;
    }
    reader_name_line(reader, line, error);
    return false;
}

bool reader_number(const struct reader *reader, size_t column, uint64_t most, uint64_t *value,
                   struct error *error) {
    const char *const text = row_field(reader->row, column);
    const enum number_style style =
        reader->parser.delimiter.character == ';' ? NUMBER_SAVED_EUROPEAN : NUMBER_SAVED;
    const bool ok = *text != '\0' ? number_parse(text, style, most, value, error)
                                  : FAIL(error, "the cell is empty; fill it, or remove the row");
    return ok || reader_fail_at_cell(reader, column, error);
}

bool reader_find_column(const struct reader *reader, const char *label, size_t *column,
                        struct error *error) {
    *column = row_find_label(&reader->labels.row, label, 0);
    if (row_find_label(&reader->labels.row, label, *column + 1) < reader->labels.row.count) {
        error_set(error, "two columns are labelled '%s'; rename one", label);
        return reader_fail_at_line(reader, reader->labels.row.line, error);
    }
    return true;
}
