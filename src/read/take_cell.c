/* Reads a take from a cell of a rule file or a takes file. */
#include "read/game_files.h"

#include "base/text.h"

/* A spreadsheet adds a row of totals below a table with one click. This finds the word that names
 * such a row, or gives NULL. It goes through all of the row's text, so that it also sees a comment
 * that was cut off a cell. */
static const char *find_word_for_total(const struct row *row) {
    static const char *const words[] = {"total", "totals", "sum"};
    const char *const end = row->text.bytes + row->text.length;
    for (const char *text = row->text.bytes; text < end; text += strlen(text) + 1) {
        for (size_t i = 0; i < COUNT_OF(words); i++) {
            if (text_has_word(text, words[i])) {
                return words[i];
            }
        }
    }
    return NULL;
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
    const bool is_sum = value == column->sum && column->count > 1;
    const char *const word = is_sum ? find_word_for_total(reader->row) : NULL;
    if (word != NULL) {
        error_set(error,
                  "this row could give a take, or the total of the takes above it; remove "
                  "the row, or give it another name if it is a take, without the word '%s'",
                  word);
        return reader_fail_at_line(reader, reader->row->line, error);
    }
    column->count++;
    column->sum += value;
    *take = (uint32_t)value;
    return true;
}
