/* Values by pile, set out in rows like a calendar, for the picture, the workbook and the
 * terminal. */
#ifndef BALLTAB_WRITE_PILE_ROWS_H
#define BALLTAB_WRITE_PILE_ROWS_H

#include "pattern/finding.h"

enum { USUAL_MOST_COLUMNS = 100 };

/* How many piles to put in a row, from 1 to `most`. Where it can be, this is a multiple of the
 * proved period, so that the pattern stands in columns, and otherwise a round number. */
uint32_t pile_rows_columns(const struct finding *finding, uint32_t balls, uint32_t most);

#endif
