/* The footer of a workbook's printed pages, which names the game. */
#pragma once

#include "write/format.h"

/* Prints the footer with a spreadsheet's codes, into an empty sink in memory. */
void footer_print(struct sink *footer, const struct request *request);
