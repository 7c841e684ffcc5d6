/* Reads a take from a cell of a rule file or a takes file. */
#include "read/game_files.h"

bool take_cell_read(const struct reader *reader, size_t column, uint32_t *take,
                    struct error *error) {
    uint64_t value = 0;
    if (!reader_number(reader, column, MAX_BALLS, &value, error)) {
        return false;
    }
    if (value == 0) {
        error_set(error, "a take of 0 is no move; takes start at 1");
        return reader_fail_at_cell(reader, column, error);
    }
    *take = (uint32_t)value;
    return true;
}
