/* Reads a finished workbook back, since libxlsxwriter reports success for one whose temporary
 * files were cut short. */
#ifndef BALLTAB_WRITE_WORKBOOK_CHECK_H
#define BALLTAB_WRITE_WORKBOOK_CHECK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Whether the archive is whole, every XML element in it is closed, and it has this many cells. */
bool workbook_is_whole(FILE *file, uint64_t cell_count);

#endif
