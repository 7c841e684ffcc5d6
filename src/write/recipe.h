/* The command that makes an output again. */
#ifndef BALLTAB_WRITE_RECIPE_H
#define BALLTAB_WRITE_RECIPE_H

#include "write/format.h"

/* One line of printable ASCII, the same however the request was typed: this output only, base
 * names, and the game's defaults spelled out. It can neither open nor close a C comment. */
void recipe_print(struct sink *sink, const struct request *request);

/* Prints a space, the option and its value, which is quoted in the same way. */
void recipe_print_option(struct sink *sink, const char *option, const char *value);

#endif
