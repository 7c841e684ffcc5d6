/* The command that makes an output again. */
#ifndef BALLTAB_WRITE_RECIPE_H
#define BALLTAB_WRITE_RECIPE_H

#include "write/format.h"

/* One line of printable ASCII, the same however the request was typed: this output only, base
 * names, and the game's defaults spelled out. It can neither open nor close a C comment. */
void recipe_print(struct sink *sink, const struct request *request);

#endif
