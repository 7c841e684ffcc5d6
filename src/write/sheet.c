#include "write/sheet.h"

enum { LETTERS = 26 };

void sheet_print_column(struct sink *sink, size_t column) {
    if (column >= LETTERS) {
        sheet_print_column(sink, column / LETTERS - 1);
    }
    sink_char(sink, (char)('A' + column % LETTERS));
}

void sheet_print_cell(struct sink *sink, uint64_t row, size_t column) {
    sheet_print_column(sink, column);
    sink_number(sink, (int64_t)row);
}
