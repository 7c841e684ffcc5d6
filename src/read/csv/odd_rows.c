#include "read/csv/odd_rows.h"

#include "base/bits.h"
#include "base/memory.h"
#include "read/csv/reader.h"

enum { MOST_WARNINGS = 10 };

void odd_rows_free(struct odd_rows *odd) {
    free(odd->note_rows);
}

static struct excerpt first_data_label(const struct reader *reader) {
    size_t column = 0;
    while (!reader->labels.is_data[column]) {
        column++;
    }
    return error_excerpt(row_field(&reader->labels.row, column));
}

static uint64_t find_noted_columns(const struct labels *labels, const struct row *row) {
    uint64_t columns = 0;
    for (size_t i = 0; i < row->count && i < WORD_BITS; i++) {
        const bool is_data = i < labels->row.count && labels->is_data[i];
        columns |= (uint64_t)(!is_data && *row_field(row, i) != '\0') << i;
    }
    return columns;
}

void odd_rows_add_note(struct odd_rows *odd, const struct labels *labels, const struct row *row) {
    odd->note_line = odd->note_line != 0 ? odd->note_line : row->line;
    if (labels->kind->lone_label != NULL || odd->note_count < MOST_WARNINGS) {
        odd->note_rows = memory_grow(odd->note_rows, odd->note_count, &odd->note_capacity,
                                     sizeof *odd->note_rows);
        odd->note_rows[odd->note_count++] =
            (struct note_row){row->line, find_noted_columns(labels, row)};
    }
}

static bool refuse_note_row(const struct reader *reader, uint64_t line, struct error *error) {
    error_set(error,
              "this row among the data has a note but nothing under '%s'; fill the cell if it was "
              "lost, or remove the row",
              first_data_label(reader).text);
    return reader_fail_at_line(reader, line, error);
}

/* Above or below the data, a row of notes is a remark. But where one cell is all the data of a row,
 * and every row has such notes, it looks just like a first or last row that has lost that cell. */
bool odd_rows_finish(const struct reader *reader, struct error *error) {
    const struct odd_rows *const odd = &reader->odd_rows;
    for (size_t i = 0; i < odd->note_count; i++) {
        const struct note_row *const row = &odd->note_rows[i];
        if (reader->labels.kind->lone_label != NULL && row->columns == ~odd->ever_bare) {
            return refuse_note_row(reader, row->line, error);
        }
    }
    for (size_t i = 0; i < odd->note_count && i < MOST_WARNINGS; i++) {
        struct error warning;
        error_set(&warning, "this row is passed over, since it has a note but nothing under '%s'",
                  first_data_label(reader).text);
        reader_fail_at_line(reader, odd->note_rows[i].line, &warning);
        if (reader->input->warn != NULL) {
            reader->input->warn(warning.message);
        }
    }
    return true;
}

/* In a file that defines a game, a row that is lost or gained makes another game. In a table it
 * does not, and the verdict says which rows were checked. */
bool odd_rows_admit_data(struct reader *reader, bool is_hashed, struct error *error) {
    struct odd_rows *const odd = &reader->odd_rows;
    const uint64_t line = reader->row->line;
    const uint64_t note_line = odd->plain_line + odd->hashed_line > 0 ? odd->note_line : 0;
    uint64_t *const first_alike = is_hashed ? &odd->hashed_line : &odd->plain_line;
    *first_alike = *first_alike != 0 ? *first_alike : line;
    odd->note_line = 0;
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
