/* One place that results go to, with the old content safe until the new is complete.
 *
 * Prepare every output, then begin, write and finish each, then commit each. The caller ends
 * with output_free and litter_clear, whatever happened. An output must not move in memory. */
#pragma once

#include <sys/stat.h>

#include "base/sink.h"
#include "io/comparison.h"

enum output_kind {
    OUTPUT_INHERITED, /* a descriptor that the program was started with, under any name */
    OUTPUT_STREAM,    /* a device, a pipe or another process's descriptor, never replaced */
    OUTPUT_FILE,      /* written under a temporary name, then renamed */
    OUTPUT_CHECKED    /* only compared */
};

struct output {
    struct sink sink;
    const char *name; /* for messages */
    enum output_kind kind;
    bool is_standard; /* standard output or error */
    bool existed;
    bool unchanged; /* after output_finish: the file already holds these bytes */

    /* Why the new file could not be given the old one's permissions: an errno, or 0. Nothing is
     * then written to it, and the output fails as soon as it differs from the old file. */
    int exposure;

    struct stat status; /* of the file if it existed, else of its folder */
    char *path;         /* of a file, with links followed */
    const char *temporary;
    int descriptor;
    struct comparison old;
};

/* Finds out, before any long work, whether `name` ("-" for standard output) can be written. */
bool output_prepare(struct output *output, const char *name, bool only_check, struct error *error);
bool output_begin(struct output *output, struct error *error);
bool output_finish(struct output *output, struct error *error);
bool output_commit(struct output *output, struct error *error);
void output_free(struct output *output);

/* Whether two prepared outputs would land in one place. */
bool output_collides(const struct output *a, const struct output *b);

/* Whether the output would land on the file `input` ("-" for standard input). */
bool output_overwrites(const struct output *output, const char *input);
