#include "read/csv/text.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"

enum {
    END = EOF,
    CUT_SHORT = EOF - 1,
    REPLACEMENT = 0xFFFD,
    BYTE_ORDER_MARK = 0xFEFF,
    DOS_END = 0x1A
};

static bool check_file(const struct source *source, struct error *error) {
    return ferror(source->file) == 0 || FAIL(error, "cannot read it: %s", strerror(errno));
}

static bool head_is(const struct source *source, const char *bytes, size_t length) {
    return source->head_length >= length && memcmp(source->head, bytes, length) == 0;
}

bool source_open(struct source *source, FILE *file, struct error *error) {
    *source = (struct source){.file = file, .unit_bytes = 1};
    const unsigned char *const head = source->head;
    source->head_length = fread(source->head, 1, sizeof source->head, file);
    if (head_is(source, "PK\3\4", 4) || head_is(source, "\xD0\xCF\x11\xE0", 4)) {
        return FAIL(error, "this is a workbook or an archive; save the sheet as CSV");
    }
    if (head_is(source, "\xEF\xBB\xBF", 3)) {
        source->position = 3;
    } else if (head_is(source, "\xFF\xFE\0\0", 4) || head_is(source, "\0\0\xFE\xFF", 4)) {
        source->unit_bytes = 4;
    } else if (head_is(source, "\xFF\xFE", 2) || head_is(source, "\xFE\xFF", 2) ||
               (source->head_length >= 2 && (head[0] == 0) != (head[1] == 0))) {
        source->unit_bytes = 2; /* without a mark, the zero half of a Latin letter tells */
    }
    source->is_big_endian = head[0] == 0 || head[0] == 0xFE;
    return check_file(source, error);
}

static inline int next_byte(struct source *source) {
    const uint64_t at = source->position++;
    return at < source->head_length ? source->head[at] : getc_unlocked(source->file);
}

/* Labels and numbers lie below the surrogates, so nothing above them needs to survive. */
static int32_t next_wide_unit(struct source *source) {
    uint32_t unit = 0;
    for (uint32_t i = 0; i < source->unit_bytes; i++) {
        const int byte = next_byte(source);
        if (byte == EOF) {
            return i == 0 ? END : CUT_SHORT;
        }
        unit |= (uint32_t)byte << (8 * (source->is_big_endian ? source->unit_bytes - 1 - i : i));
    }
    return unit < 0xD800 || unit == BYTE_ORDER_MARK ? (int32_t)unit : REPLACEMENT;
}

static void append(struct piece *piece, int32_t unit, bool is_wide) {
    char *to = piece->bytes + piece->length;
    if (unit < 0x80 || !is_wide) {
        *to++ = (char)unit;
    } else if (unit < 0x800) {
        *to++ = (char)(0xC0 | unit >> 6);
        *to++ = (char)(0x80 | (unit & 0x3F));
    } else if (unit != BYTE_ORDER_MARK) {
        *to++ = (char)(0xE0 | unit >> 12);
        *to++ = (char)(0x80 | (unit >> 6 & 0x3F));
        *to++ = (char)(0x80 | (unit & 0x3F));
    }
    piece->length = (size_t)(to - piece->bytes);
}

/* A long line is cut between characters, so that each piece can be tidied by itself. */
static bool has_room(const struct piece *piece) {
    enum { LONGEST = 3 };
    const unsigned char *const end = (const unsigned char *)piece->bytes + piece->length;
    return piece->length + LONGEST + LONGEST <= SOURCE_PIECE_BYTES ||
           (piece->length + LONGEST <= SOURCE_PIECE_BYTES && (end[-1] >= 0xC0 || end[-2] >= 0xE0));
}

static void tidy(struct piece *piece, bool starts_line) {
    size_t marks = 0;
    while (starts_line && strncmp(piece->bytes + marks, "\xEF\xBB\xBF", 3) == 0 &&
           marks + 3 < piece->length) {
        marks += 3;
    }
    memmove(piece->bytes, piece->bytes + marks, piece->length - marks + 1);
    piece->length = text_narrow(piece->bytes, "");
}

bool source_read(struct source *source, struct piece *piece, struct error *error) {
    const bool is_wide = source->unit_bytes > 1;
    const bool starts_line = !source->in_line;
    source->line += starts_line;
    piece->length = 0;
    piece->has_non_ascii = false;
    for (bool ended = false; !ended && has_room(piece);) {
        const int32_t unit = is_wide ? next_wide_unit(source) : next_byte(source);
        if (unit == 0 || unit == CUT_SHORT) {
            return FAIL(error, "%s; save it again as CSV",
                        unit == 0 ? "a NUL byte, so this is not text" : "half a character");
        }
        const bool ends_crlf = unit == '\n' && source->after_cr;
        source->after_cr = unit == '\r';
        if (ends_crlf || (unit == DOS_END && !source->in_line)) {
            continue;
        }
        ended = unit == '\n' || unit == '\r' || unit == END;
        if (unit != END || source->in_line) {
            append(piece, ended ? '\n' : unit, is_wide);
        }
        source->in_line = !ended;
        piece->has_non_ascii |= unit >= 0x80;
    }
    piece->bytes[piece->length] = '\0';
    if (piece->has_non_ascii) {
        tidy(piece, starts_line);
    }
    return check_file(source, error);
}
