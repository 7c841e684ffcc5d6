/* What is true of every spreadsheet, whether it opens a CSV file or a workbook. */
#pragma once

#include "base/sink.h"

/* The most that a spreadsheet holds. */
enum { SHEET_ROWS = 1048576, SHEET_COLUMNS = 16384 };

/* These print a column's name, such as AB, and a cell's, such as AB12. Rows count from 1 and
 * columns from 0. */
void sheet_print_column(struct sink *sink, size_t column);
void sheet_print_cell(struct sink *sink, uint64_t row, size_t column);
