/* How the program meets signals, limits and a lack of memory. */
#pragma once

#include "base/error.h"

/* Makes the process safe to write files from. Afterwards a fatal signal or a lack of memory removes
 * the litter before it ends the program, a file size limit is an ordinary write error, and no file
 * can be opened in the place of a closed standard stream. */
bool process_prepare(struct error *error);
