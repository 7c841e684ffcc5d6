/* An .xlsx workbook. A build without libxlsxwriter has absent.c, which refuses. */
#ifndef BALLTAB_WRITE_WORKBOOK_WORKBOOK_H
#define BALLTAB_WRITE_WORKBOOK_WORKBOOK_H

#include "write/format.h"

bool workbook_admit(const struct request *request, struct error *error);
bool workbook_write(struct sink *sink, const struct request *request, const struct cells *cells,
                    const struct progress *progress, struct error *error);

#endif
