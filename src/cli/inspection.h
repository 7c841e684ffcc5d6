/* Checks one output file against what it should hold, for `build --check` and `check`. */
#ifndef BALLTAB_CLI_INSPECTION_H
#define BALLTAB_CLI_INSPECTION_H

#include "cli/command.h"
#include "io/output.h"
#include "read/header_file.h"
#include "write/format.h"

/* The output must be prepared for a check. This says on standard error what it finds, except for an
 * error. */
enum status inspection_run(struct output *output, const struct request *request,
                           const struct cells *cells, const struct invocation *invocation,
                           struct error *error);

/* The part that needs no solve: a header may be too new, or its seal may be broken. */
enum status inspection_of_seal(const struct header_file *file, const char *name,
                               struct error *error);

#endif
