/* An SVG picture: a heat map of the grid, or a square for each pile. */
#ifndef BALLTAB_WRITE_PICTURE_PICTURE_H
#define BALLTAB_WRITE_PICTURE_PICTURE_H

#include "write/format.h"

bool picture_admit(const struct request *request, struct error *error);
bool picture_write(struct sink *sink, const struct request *request, const struct cells *cells,
                   const struct progress *progress, struct error *error);

#endif
