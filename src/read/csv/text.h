/* A text file in UTF-8, UTF-16 or UTF-32, handed out a line at a time. */
#pragma once

#include <iconv.h>
#include <stdio.h>

#include "base/sink.h"

enum { TEXT_BLOCK_BYTES = 4096 };

struct text_file {
    FILE *file;
    uint64_t line;     /* the number of the last line that was read or refused, from 1 */
    uint64_t position; /* how many bytes of the file have been read */

    bool is_wide; /* UTF-16 or UTF-32, which goes through the decoder */
    iconv_t decoder;
    char raw[TEXT_BLOCK_BYTES]; /* read, but not yet decoded */
    size_t raw_length;
    char block[2 * TEXT_BLOCK_BYTES]; /* decoded, and handed out as far as `used` */
    size_t block_length;
    size_t used;
    bool after_cr;
    struct sink current;
};

/* A line with its LF, and a NUL after that. At the end of the file, the length is 0. */
struct line {
    const char *bytes;
    size_t length;
};

/* Call text_file_free in any case. It does not close the file. */
bool text_file_open(struct text_file *text, FILE *file, struct error *error);
void text_file_free(struct text_file *text);

/* UTF-16 and UTF-32 come out as UTF-8, and other bytes come out as they are. Every line end becomes
 * LF, and full-width letters, digits and spaces become ordinary ones. A byte-order mark that starts
 * a line is dropped, as where two files were joined. The line lasts until the next call. */
bool text_file_next_line(struct text_file *text, struct line *line, struct error *error);
