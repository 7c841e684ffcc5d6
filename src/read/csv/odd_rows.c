#include "read/csv/odd_rows.h"

#include "base/bits.h"
#include "base/memory.h"
#include "read/csv/reader.h"
#include "read/csv/slips.h"

/* A table is streamed, and none of its rows of notes is refused, so only the first are kept. */
enum { MOST_WARNINGS = 10, MOST_NOTES_OF_TABLE = 10000 };

void odd_rows_free(struct odd_rows *odd) {
    free(odd->note_rows);
}

static struct excerpt first_data_label(const struct reader *reader) {
    return error_excerpt(row_field(&reader->labels.row, labels_first_data(&reader->labels)));
}

static uint64_t find_noted_columns(const struct labels *labels, const struct row *row) {
    uint64_t columns = 0;
    for (size_t i = 0; i < row->count && i < WORD_BITS; i++) {
        const bool is_data = i < labels->row.count && labels->is_data[i];
        columns |= (uint64_t)(!is_data && *row_field(row, i) != '\0') << i;
    }
    return columns;
}

static bool has_words(const struct labels *labels, const struct row *row) {
    for (size_t column = 0; column < row->count; column++) {
        const char *const text = row_field(row, column);
        if (*text != '\0' && !labels->kind->is_value(text) && !slips_is_number(labels, text)) {
            return true;
        }
    }
    return false;
}

void odd_rows_add_blank(struct odd_rows *odd) {
    odd->blanks++;
    odd->follows_row = false;
}

static void add_filled_row(struct odd_rows *odd) {
    odd->is_single_spaced |= odd->follows_row;
    odd->follows_row = true;
}

/* Whether the line is a whole row of data under this delimiter, which has to come before the
 * file's own. Otherwise `,,page 7` would pass for a name and a take between spaces. */
static bool is_data_under(const struct reader *reader, const char *line, char delimiter) {
    struct row split = row_parse_alone(line, (struct delimiter){delimiter, delimiter == ' '});
    const bool is_split = strlen(row_field(&split, 0)) < strlen(row_field(&reader->parser.row, 0));
    sorting_sort_row(&reader->labels, &split);
    const bool is_data = is_split && sorting_fits_exactly(&reader->labels, &split);
    row_free(&split);
    return is_data;
}

/* A row that was typed with the wrong delimiter has no cells of data, just as a remark has none. */
static bool admit_delimiter(const struct reader *reader, struct error *error) {
    const struct row *const row = &reader->parser.row;
    struct sink line = {0};
    for (size_t i = 0; i < row->count; i++) {
        sink_put(&line, row_field(row, i));
        sink_write(&line, i + 1 < row->count ? &reader->parser.delimiter.character : "\n", 1);
    }
    const char *other = has_digit(sink_text(&line)) ? ",;\t| " : "";
    while (*other != '\0' && !is_data_under(reader, sink_text(&line), *other)) {
        other++;
    }
    sink_free(&line);
    if (*other == '\0') {
        return true;
    }
    error_set(error,
              "'%s' could be a remark, or a row of data with another delimiter; separate its cells "
              "as those of the labels are.\n" REMARK_ADVICE,
              error_excerpt(row_field(row, 0)).text);
    return reader_fail_at_line(reader, row->line, error);
}

bool odd_rows_admit_note(struct reader *reader, struct error *error) {
    struct odd_rows *const odd = &reader->odd_rows;
    const struct labels *const labels = &reader->labels;
    const struct row *const row = &reader->parser.row;
    add_filled_row(odd);
    if (labels->kind->is_table && odd->note_count == MOST_NOTES_OF_TABLE) {
        return true;
    }
    odd->note_rows =
        memory_grow(odd->note_rows, odd->note_count, &odd->note_capacity, sizeof *odd->note_rows);
    odd->note_rows[odd->note_count++] =
        (struct note_row){row->line, find_noted_columns(labels, row), odd->blanks,
                          has_words(labels, row), slips_could_hide_data(labels, row)};
    return labels->kind->is_table || admit_delimiter(reader, error);
}

static bool refuse_note_row(const struct reader *reader, uint64_t line, struct error *error) {
    error_set(error,
              "this row among the data has a note but nothing under '%s'; fill the cell if it was "
              "lost, or remove the row.\n" REMARK_ADVICE,
              first_data_label(reader).text);
    return reader_fail_at_line(reader, line, error);
}

/* Words that a blank row sets off from all the data are a remark. In a file that has a blank row
 * after every row, it takes a second one. */
static bool is_remark(const struct odd_rows *odd, const struct note_row *row) {
    return row->has_words && row->blanks >= (odd->is_single_spaced ? 1 : 2);
}

/* Where one cell is all the data of a row, and every row has such notes, a row of notes looks just
 * like a first or last row that has lost that cell. Between spaces, nothing shows in which column a
 * lone number stands. */
static bool could_be_data(const struct reader *reader, const struct note_row *row) {
    return reader->labels.kind->lone_label != NULL &&
           (row->columns == ~reader->odd_rows.ever_bare ||
            (reader->parser.delimiter.is_padded && !row->has_words));
}

static void warn_of_notes(const struct reader *reader) {
    const struct odd_rows *const odd = &reader->odd_rows;
    for (size_t i = 0, warnings = 0; i < odd->note_count && warnings < MOST_WARNINGS; i++) {
        if (is_remark(odd, &odd->note_rows[i])) {
            continue;
        }
        struct error warning;
        error_set(&warning,
                  "this row is passed over, since it has a note but nothing under '%s'; if it is a "
                  "remark, start its line with '#'",
                  first_data_label(reader).text);
        reader_name_line(reader, odd->note_rows[i].line, &warning);
        reader->input->warn(warning.message);
        warnings++;
    }
}

static bool refuse_hidden_data(const struct reader *reader, uint64_t line, struct error *error) {
    error_set(error,
              "this row has a number but nothing under '%s', so its cells may have slipped; give "
              "it one cell for each label%s, or remove the row.\n" REMARK_ADVICE,
              first_data_label(reader).text,
              reader->parser.delimiter.character == '\t' ? ", with single tabs between them" : "");
    reader_name_line(reader, line, error);
    return false;
}

bool odd_rows_finish(const struct reader *reader, struct error *error) {
    const struct odd_rows *const odd = &reader->odd_rows;
    /* A file whose columns are unclear will be refused for that, and its notes may be data after
     * all. */
    struct error ignored;
    const bool has_clear_columns = reader_confirm(reader, &ignored);
    for (size_t i = 0; i < odd->note_count; i++) {
        const struct note_row *const row = &odd->note_rows[i];
        if (is_remark(odd, row)) {
            continue;
        }
        if (could_be_data(reader, row)) {
            return refuse_note_row(reader, row->line, error);
        }
        if (row->could_hide_data && has_clear_columns) {
            return refuse_hidden_data(reader, row->line, error);
        }
    }
    if (reader->input->warn != NULL && has_clear_columns) {
        warn_of_notes(reader);
    }
    return true;
}

/* Tells the rows of notes since the last row of data that data follows them. Returns the line of
 * the first if they stand between two rows of data, and otherwise 0. */
static uint64_t close_notes(struct odd_rows *odd) {
    const bool are_on_top = odd->plain_line == 0 && odd->hashed_line == 0;
    const size_t first = odd->notes_above;
    for (size_t i = first; i < odd->note_count; i++) {
        odd->note_rows[i].blanks = are_on_top ? odd->blanks - odd->note_rows[i].blanks : 0;
    }
    odd->notes_above = odd->note_count;
    odd->blanks = 0;
    return !are_on_top && first < odd->note_count ? odd->note_rows[first].line : 0;
}

/* In a file that defines a game, a row that is lost or gained makes another game. In a table it
 * does not, and the verdict says which rows were checked. */
bool odd_rows_admit_data(struct reader *reader, bool is_hashed, struct error *error) {
    struct odd_rows *const odd = &reader->odd_rows;
    const uint64_t line = reader->row->line;
    const uint64_t note_line = close_notes(odd);
    uint64_t *const first_alike = is_hashed ? &odd->hashed_line : &odd->plain_line;
    *first_alike = *first_alike != 0 ? *first_alike : line;
    add_filled_row(odd);
    if (reader->labels.kind->is_table) {
        return true;
    }
    odd->ever_bare |= ~find_noted_columns(&reader->labels, reader->row);
    if (note_line != 0) {
        return refuse_note_row(reader, note_line, error);
    }
    if (odd->plain_line != 0 && odd->hashed_line != 0) {
        error_set(error, "this is a whole row, but it starts with '#' as a comment does; remove "
                         "the '#' to keep the row, or remove the line to leave it out");
        return reader_fail_at_line(reader, odd->hashed_line, error);
    }
    return true;
}
