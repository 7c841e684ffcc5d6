/* The packer: integers in, small tables out. It knows nothing of games.
 *
 * Headers hold its choices, so a change to them needs a new header format. */
#ifndef BALLTAB_WRITE_PACK_H
#define BALLTAB_WRITE_PACK_H

#include "base/error.h"
#include "base/progress.h"
#include "write/packing.h"

/* Packs one or more values into no more bytes than packing_flat would use, in linear time.
 * Call packing_free in any case. */
bool pack_array(struct packing *packing, const uint32_t *values, uint32_t count,
                const struct progress *progress, struct error *error);

#endif
