/* Whole numbers as people type them and as spreadsheets save them. */
#pragma once

#include <stdint.h>

#include "base/error.h"

#define NUMBER_MAX UINT64_C(1000000000000000000)

enum number_style {
    NUMBER_TYPED,         /* by a person, who means every digit of 1.5e6 */
    NUMBER_SAVED,         /* by a spreadsheet, which may have rounded to 1.5E+06 */
    NUMBER_SAVED_EUROPEAN /* the same, where the comma in 1,000 may be a decimal mark */
};

/* Reads a whole number from 0 to `most` (at most NUMBER_MAX), such as 3, 3.0, 1e6, 1_000,
 * 1,000.00 or 1.000.000. What could mean two numbers, such as 1.000, is refused. The message
 * starts with the quoted text, for the caller to put the place in front. */
bool number_parse(const char *text, enum number_style style, uint64_t most, uint64_t *value,
                  struct error *error);

/* The same for the first `length` characters of a text. */
bool number_parse_start(const char *text, size_t length, enum number_style style, uint64_t most,
                        uint64_t *value, struct error *error);

/* How long the groups such as ",500" are with which `text` starts, as after a number's first
 * digits. It counts no more of them than NUMBER_MAX has. */
size_t number_measure_thousands(const char *text);

/* A number with commas between its thousands, for people to read. */
struct grouped {
    char text[28];
};
struct grouped number_grouped(uint64_t value);

/* How many decimal digits `value` has. */
uint32_t number_digits(uint64_t value);
