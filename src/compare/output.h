/* Compares a file that balltab wrote with what it should hold, for `build --check` and `check`. */
#pragma once

#include "io/output.h"
#include "read/header_file.h"
#include "write/format.h"

enum file_state { FILE_RIGHT, FILE_MISSING, FILE_STALE };

/* Starts zeroed, and ends by freeing `cause`. */
struct file_comparison {
    enum file_state state;
    struct sink cause; /* why the file is stale; empty if no more is known */
};

/* The output must be prepared for a check. A file that differs is no failure. */
bool compare_output(struct file_comparison *comparison, struct output *output,
                    const struct request *request, const struct cells *cells,
                    const struct progress *progress, struct error *error);

/* The part that needs no game: whether a header shows by itself that it was edited, or is too old.
 * If it does not, the state stays FILE_RIGHT. This fails for a format that is too new. */
bool compare_header_with_itself(struct file_comparison *comparison, const struct header_file *file,
                                const char *name, struct error *error);
