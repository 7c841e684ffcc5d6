/* Values by pile, set out in rows like a calendar. */
#pragma once

#include "pattern/openings.h"

enum { USUAL_MOST_COLUMNS = 100 };

/* How many piles to put in a row, from 1 to `most`. Where it can be, this is a multiple of the
 * proved period, so that the pattern stands in columns, and otherwise a round number. */
uint32_t pile_rows_columns(const struct openings *openings, uint32_t balls, uint32_t most);
