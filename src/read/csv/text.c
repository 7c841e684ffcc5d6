#include "read/csv/text.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"

enum { MAX_LINE_BYTES = 64 * 1024 * 1024 };

static bool read_raw(struct text_file *text, struct error *error) {
    const size_t count =
        fread(text->raw + text->raw_length, 1, sizeof text->raw - text->raw_length, text->file);
    text->raw_length += count;
    text->position += count;
    return ferror(text->file) == 0 || FAIL(error, "cannot read it: %s", strerror(errno));
}

static bool raw_starts_with(const struct text_file *text, const char *bytes, size_t length) {
    return text->raw_length >= length && memcmp(text->raw, bytes, length) == 0;
}

/* The name for iconv, or NULL if the file needs no decoding. Without a byte-order mark, UTF-16
 * shows in the zero half of its first letter. */
static const char *find_wide_encoding(const struct text_file *text) {
    const bool is_big_endian = text->raw[0] == '\0' || text->raw[0] == '\xFE';
    if (raw_starts_with(text, "\xFF\xFE\0\0", 4) || raw_starts_with(text, "\0\0\xFE\xFF", 4)) {
        return is_big_endian ? "UTF-32BE" : "UTF-32LE";
    }
    if (raw_starts_with(text, "\xFF\xFE", 2) || raw_starts_with(text, "\xFE\xFF", 2) ||
        (text->raw_length >= 2 && (text->raw[0] == '\0') != (text->raw[1] == '\0'))) {
        return is_big_endian ? "UTF-16BE" : "UTF-16LE";
    }
    return NULL;
}

bool text_file_open(struct text_file *text, FILE *file, struct error *error) {
    *text = (struct text_file){.file = file};
    if (!read_raw(text, error)) {
        return false;
    }
    if (raw_starts_with(text, "PK\3\4", 4) || raw_starts_with(text, "\xD0\xCF\x11\xE0", 4)) {
        return FAIL(error, "this is a workbook or an archive; save the sheet as CSV");
    }
    const char *const encoding = find_wide_encoding(text);
    if (encoding == NULL) {
        return true;
    }
    text->decoder = iconv_open("UTF-8", encoding);
    text->is_wide = (intptr_t)text->decoder != -1;
    return text->is_wide ||
           FAIL(error, "cannot decode %s: %s; save it as UTF-8", encoding, strerror(errno));
}

void text_file_free(struct text_file *text) {
    if (text->is_wide) {
        (void)iconv_close(text->decoder); /* fails only for a decoder that is not open */
    }
    sink_free(&text->current);
}

/* Fills the block anew. It stays empty at the end of the file. */
static bool read_block(struct text_file *text, struct error *error) {
    if (!read_raw(text, error)) {
        return false;
    }
    text->used = 0;
    if (!text->is_wide) {
        memcpy(text->block, text->raw, text->raw_length);
        text->block_length = text->raw_length;
        text->raw_length = 0;
        return true;
    }
    /* Whatever stops iconv stays in `raw`. If the next read does not complete it, the next block is
     * empty, and by then the lines above it have been counted. */
    char *from = text->raw;
    char *to = text->block;
    size_t room = sizeof text->block;
    (void)iconv(text->decoder, &from, &text->raw_length, &to, &room);
    memmove(text->raw, from, text->raw_length);
    text->block_length = sizeof text->block - room;
    return text->block_length > 0 || text->raw_length == 0 ||
           FAIL(error, "half a character; save it again as CSV");
}

/* Moves bytes from the block to the current line, up to a line end if the block has one. */
static bool extend_line(struct text_file *text, bool *is_complete, struct error *error) {
    text->used += text->after_cr && text->block[text->used] == '\n';
    const char *const start = text->block + text->used;
    const char *const end = text->block + text->block_length;
    const char *at = start;
    while (at < end && *at != '\n' && *at != '\r' && *at != '\0') {
        at++;
    }
    sink_write(&text->current, start, (size_t)(at - start));
    *is_complete = at < end;
    text->after_cr = *is_complete && *at == '\r';
    text->used += (size_t)(at - start) + *is_complete;
    if (*is_complete && *at == '\0') {
        return FAIL(error, "a NUL byte, so this is not text; save it again as CSV");
    }
    return text->current.length <= MAX_LINE_BYTES ||
           FAIL(error, "the line is longer than 64 MiB; break it into several");
}

/* Skips byte-order marks, and the Control-Z with which DOS ended a file. */
static char *skip_marks(char *line) {
    while (*line == '\x1A' || strncmp(line, "\xEF\xBB\xBF", 3) == 0) {
        line += *line == '\x1A' ? 1 : 3;
    }
    return line;
}

bool text_file_next_line(struct text_file *text, struct line *line, struct error *error) {
    text->line++;
    text->current.length = 0;
    bool is_complete = false;
    while (!is_complete) {
        if (text->used == text->block_length && !read_block(text, error)) {
            return false;
        }
        if (text->block_length == 0) {
            break;
        }
        if (!extend_line(text, &is_complete, error)) {
            return false;
        }
    }
    sink_write(&text->current, "\n", sizeof "\n");
    char *const bytes = skip_marks(text->current.bytes);
    if (!is_complete && *bytes == '\n') {
        text->line--;
        *line = (struct line){"", 0};
    } else {
        *line = (struct line){bytes, text_narrow(bytes, "")};
    }
    return true;
}
