#include "read/row_parser.h"

#include <string.h>

#include "base/util.h"

enum { MAX_FIELD_BYTES = 64 * 1024, MAX_ROW_BYTES = 16 * 1024 * 1024 };

/* Without both strict options, libcsv lets an open quote swallow the rest of the file. */
enum { OPTIONS = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL };

const char stray_quote[] = "a quote is out of place or never closes; put quotes around the whole "
                           "field, and double those inside it";
static const char too_long[] = "a field is longer than 64 KiB; shorten it, or close its quote";
static const char no_memory[] = "out of memory; free some";

void row_free(struct row *row) {
    sink_free(&row->text);
    free(row->starts);
    *row = (struct row){0};
}

/* Spaces that a spreadsheet can leave: ordinary ones, and the no-break space of UTF-8. */
static void trim(const char **text, size_t *length) {
    for (size_t before = SIZE_MAX; *length != before && *length > 0;) {
        before = *length;
        const char *const end = *text + *length;
        const bool is_long = *length > 1;
        if (is_space(**text) || (is_long && memcmp(*text, "\xC2\xA0", 2) == 0)) {
            *length -= is_space(**text) ? 1 : 2;
            *text = end - *length;
        } else if (is_space(end[-1]) || (is_long && memcmp(end - 2, "\xC2\xA0", 2) == 0)) {
            *length -= is_space(end[-1]) ? 1 : 2;
        }
    }
}

static void add_field(void *field, size_t length, void *context) {
    struct row_parser *const parser = context;
    struct row *const row = &parser->row;
    if (length > MAX_FIELD_BYTES) {
        parser->flaw = too_long;
    } else if (row->text.length > MAX_ROW_BYTES) {
        parser->flaw = "the row is longer than 16 MiB; save fewer columns";
    }
    if (parser->flaw != NULL) {
        return;
    }
    size_t *const starts = array_grow(row->starts, row->count, &row->capacity, sizeof *starts);
    if (starts == NULL) {
        parser->flaw = no_memory;
        return;
    }
    row->starts = starts;
    row->starts[row->count++] = row->text.length;
    const char *text = length > 0 ? field : "";
    trim(&text, &length);
    sink_write(&row->text, text, length);
    sink_char(&row->text, '\0');
    if (row->text.failure != 0) {
        parser->flaw = no_memory;
    }
}

static void end_row(int terminator, void *context) {
    struct row_parser *const parser = context;
    struct row *const row = &parser->row;
    (void)terminator;
    parser->has_row = parser->flaw == NULL;
    while (parser->has_row && row->count > 0 && *row_field(row, row->count - 1) == '\0') {
        row->count--;
    }
}

static int is_blank(unsigned char byte) {
    return byte == ' ';
}

static void start_libcsv(struct row_parser *parser) {
    (void)csv_init(&parser->csv, OPTIONS); /* fails only for a NULL parser */
    csv_set_delim(&parser->csv, (unsigned char)parser->delimiter);
    csv_set_blk_size(&parser->csv, SOURCE_PIECE_BYTES);
    if (parser->delimiter == '\t') {
        csv_set_space_func(&parser->csv, is_blank);
    }
}

void row_parser_start(struct row_parser *parser, char delimiter) {
    *parser = (struct row_parser){.has_row = true, .delimiter = delimiter};
    start_libcsv(parser);
}

static void start_row(struct row_parser *parser, uint64_t line) {
    if (parser->flaw != NULL) {
        csv_free(&parser->csv);
        start_libcsv(parser);
    }
    parser->flaw = NULL;
    parser->has_row = false;
    parser->row.line = line;
    parser->row.number++;
    parser->row.count = 0;
    parser->row.text.length = 0;
}

void row_parser_feed(struct row_parser *parser, const struct piece *piece, uint64_t line) {
    if (parser->has_row || parser->flaw != NULL) {
        start_row(parser, line);
    }
    struct csv_parser *const csv = &parser->csv;
    if (piece->length == 0) {
        if (csv_fini(csv, add_field, end_row, parser) != 0) {
            parser->flaw = "a quote opens and never closes; close it, or remove it";
        }
    } else if (csv_parse(csv, piece->bytes, piece->length, add_field, end_row, parser) <
               piece->length) {
        parser->flaw = csv_error(csv) == CSV_EPARSE ? stray_quote : no_memory;
    } else if (csv_get_buffer_size(csv) > MAX_FIELD_BYTES + 2 * SOURCE_PIECE_BYTES) {
        parser->flaw = too_long;
    }
}

void row_parser_free(struct row_parser *parser) {
    csv_free(&parser->csv);
    row_free(&parser->row);
}
