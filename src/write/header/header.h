/* The C header. Users' CI compares its bytes, so a change to them needs a new format number. */
#ifndef BALLTAB_WRITE_HEADER_HEADER_H
#define BALLTAB_WRITE_HEADER_HEADER_H

#include "write/format.h"

bool header_admit(const struct request *request, struct error *error);
bool header_write(struct sink *sink, const struct request *request, const struct cells *cells,
                  const struct progress *progress, struct error *error);

#endif
