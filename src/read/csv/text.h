/* A text file in any usual encoding, handed out a line at a time with LF line ends. */
#ifndef BALLTAB_READ_CSV_TEXT_H
#define BALLTAB_READ_CSV_TEXT_H

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

enum { SOURCE_PIECE_BYTES = 4096 };

struct source {
    FILE *file;
    uint64_t line;     /* of the last piece, from 1 */
    uint64_t position; /* in bytes */

    uint32_t unit_bytes; /* 1, or 2 for UTF-16, or 4 for UTF-32 */
    bool is_big_endian;
    bool after_cr;
    bool in_line;
    unsigned char head[4]; /* read ahead to tell the encoding */
    size_t head_length;
};

/* A line, or as much of a long one as fits. Only a line's last piece ends in LF. */
struct piece {
    char bytes[SOURCE_PIECE_BYTES + 1]; /* and a NUL */
    size_t length;                      /* 0 at the end of the file */
    bool has_non_ascii;
};

bool source_open(struct source *source, FILE *file, struct error *error);

/* UTF-16 and UTF-32 come out as UTF-8; other bytes come out as they are. But full-width letters,
 * digits and spaces become ordinary ones, and a byte-order mark that starts a line is dropped, as
 * where two files were joined. */
bool source_read(struct source *source, struct piece *piece, struct error *error);

#endif
