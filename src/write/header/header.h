/* The C header, in today's format. Start with text.h.in, which is the header as it will read. */
#pragma once

#include "write/format.h"

enum { HEADER_FORMAT = 2 };

bool header_admit(const struct request *request, struct error *error);

/* Here and below, `cells` need not be solved if the request needs no table. */
bool header_write(struct sink *sink, const struct request *request, const struct cells *cells,
                  const struct progress *progress, struct error *error);

/* Works out the meaning that the header's last line would give, without packing or printing. */
bool header_find_meaning(uint64_t *meaning, const struct request *request,
                         const struct cells *cells, const struct progress *progress,
                         struct error *error);
