/* Dates and times in a title or a note, whose digits are no takes. A month's name has to be in
 * English, and capitalised. */
#pragma once

#include <stdbool.h>

/* Replaces each date and each time in the text with spaces. */
void dates_blank(char *text);

/* Whether the text starts with the digits of a date or a time. No number that can be read does. */
bool dates_stand_first(const char *text);

/* Whether the cell is only a date or a time, and yet may have been typed as takes. */
bool dates_could_be_takes(const char *cell);
