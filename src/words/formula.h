/* A period as a spreadsheet formula. */
#ifndef BALLTAB_WORDS_FORMULA_H
#define BALLTAB_WORDS_FORMULA_H

#include "pattern/finding.h"

/* Spreadsheets work out MOD wrongly for much larger piles. */
#define FORMULA_REACH "10^12"

/* Prints a formula for the pile in A1: its Grundy value, or whether the opener loses. It prints
 * nothing unless a period is proved, and there is a short formula that says something. */
void formula_print(struct sink *sink, const struct finding *finding);

#endif
