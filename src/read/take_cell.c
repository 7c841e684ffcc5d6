/* Reads a take from a cell of a rule file or a takes file. */
#include "read/game_files.h"

/* A spreadsheet adds such a row below a table with one click. */
static bool could_be_total(const struct row *row, const struct take_column *column, uint64_t take) {
    return take == column->sum && column->count > 1 && label_is(row_field(row, 0), "total");
}

bool take_cell_read(const struct reader *reader, struct take_column *column, uint32_t *take,
                    struct error *error) {
    uint64_t value = 0;
    if (!reader_number(reader, column->index, MAX_BALLS, &value, error)) {
        return false;
    }
    if (value == 0) {
        error_set(error, "a take of 0 is no move; takes start at 1");
        return reader_fail_at_cell(reader, column->index, error);
    }
    if (could_be_total(reader->row, column, value)) {
        error_set(error, "this row could give a take, or the total of the takes above it; remove "
                         "the row, or give it another name if it is a take");
        return reader_fail_at_line(reader, reader->row->line, error);
    }
    column->count++;
    column->sum += value;
    *take = (uint32_t)value;
    return true;
}
