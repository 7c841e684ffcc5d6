/* Reads a finished workbook back, to see that it was written whole. */
#include "write/workbook/draft.h"

#include <zlib.h>

enum { CHUNK = 16 * 1024 };

/* The fixed parts of a zip archive's records, and where their fields are. */
enum { MEMBER_BYTES = 30, MEMBER_CRC = 14, MEMBER_NAME_LENGTH = 26, MEMBER_EXTRA_LENGTH = 28 };
enum { END_BYTES = 22, END_MEMBER_COUNT = 10 };

/* Just enough of XML to count. The library escapes each < and > that is not part of a tag. */
struct xml_count {
    uint32_t recent; /* the last bytes, the newest lowest */
    bool in_tag;
    bool is_broken;
    int64_t depth;
    uint64_t elements;
    uint64_t cells;
};

static void count_xml(struct xml_count *count, const unsigned char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = bytes[i];
        const unsigned char before = count->recent & UINT8_MAX;
        count->recent = count->recent << 8 | byte;
        if (byte == '<' || byte == '>') {
            count->is_broken |= count->in_tag == (byte == '<');
            count->in_tag = byte == '<';
            count->depth -= byte == '>' && before == '/';
        } else if (before == '<' && byte != '?') {
            count->depth += byte == '/' ? -1 : 1;
            count->elements++;
        }
        count->cells += (count->recent & 0xFFFFFF) == ('<' << 16 | 'c' << 8 | ' ');
    }
}

static uint32_t field(const unsigned char *bytes, size_t length) {
    uint32_t value = 0;
    while (length-- > 0) {
        value = value << 8 | bytes[length];
    }
    return value;
}

/* Inflates one member, and leaves the file just after it. */
static bool check_member(FILE *file, uint32_t expected_crc, uint64_t *cells) {
    z_stream stream = {0};
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) {
        return false;
    }
    unsigned char packed[CHUNK];
    unsigned char plain[CHUNK];
    struct xml_count count = {0};
    uLong crc = 0;
    int status = Z_OK;
    while (status == Z_OK) {
        if (stream.avail_in == 0) {
            stream.next_in = packed;
            stream.avail_in = (uInt)fread(packed, 1, sizeof packed, file);
        }
        stream.next_out = plain;
        stream.avail_out = sizeof plain;
        status = inflate(&stream, Z_NO_FLUSH);
        crc = crc32(crc, plain, CHUNK - stream.avail_out);
        count_xml(&count, plain, CHUNK - stream.avail_out);
    }
    *cells += count.cells;
    const bool is_placed = fseek(file, -(long)stream.avail_in, SEEK_CUR) == 0;
    return inflateEnd(&stream) == Z_OK && status == Z_STREAM_END && is_placed &&
           crc == expected_crc && count.elements > 0 && count.depth == 0 && !count.in_tag &&
           !count.is_broken;
}

bool workbook_is_whole(FILE *file, uint64_t cell_count) {
    uint32_t members = 0;
    uint64_t cells = 0;
    unsigned char record[MEMBER_BYTES];
    while (fread(record, MEMBER_BYTES, 1, file) == 1 && memcmp(record, "PK\3\4", 4) == 0) {
        const uint32_t skip =
            field(record + MEMBER_NAME_LENGTH, 2) + field(record + MEMBER_EXTRA_LENGTH, 2);
        if (fseek(file, (long)skip, SEEK_CUR) != 0 ||
            !check_member(file, field(record + MEMBER_CRC, 4), &cells)) {
            return false;
        }
        members++;
    }
    return cells == cell_count && fseek(file, -END_BYTES, SEEK_END) == 0 &&
           fread(record, END_BYTES, 1, file) == 1 && memcmp(record, "PK\5\6", 4) == 0 &&
           field(record + END_MEMBER_COUNT, 2) == members;
}
