/* What a generated header says about itself. Only three things are read, and every format keeps
 * them, however the rest is worded:
 *
 * - the command, on the first line that starts with RECIPE_START;
 * - the format, as "format N" in the last line of the comment above that which has those words;
 * - from format 2 on, the last line, which is SEAL_START, the meaning, SEAL_MIDDLE, the seal and
 *   SEAL_END. Both are 16 hexadecimal digits, and the seal is hash_bytes of all that precedes it.
 */
#pragma once

#include "io/input.h"
#include "read/command_line.h"

#define RECIPE_START " *     balltab build "
#define SEAL_START "/* balltab check: meaning "
#define SEAL_MIDDLE ", seal "
#define SEAL_END " */\n"

struct header_file {
    uint32_t format;             /* 0 if the file is not balltab's */
    struct command_line command; /* what follows RECIPE_START */
    bool is_sealed; /* the last line is there, and the seal holds, whatever the line ends and with
                       or without a byte-order mark */
    uint64_t meaning;
};

/* Free `command` in any case. */
bool header_file_read(struct header_file *file, const char *path, struct error *error);
