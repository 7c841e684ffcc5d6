/* Until the labels turn up, one parser for each possible delimiter reads the same lines. The
 * first to see a row that passes as labels has the right delimiter, and reads on alone. So the
 * delimiter is never guessed from counts, titles cannot mislead it, and a pipe is read once. */
#include "read/reader.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/util.h"

enum { MAX_TITLE_LINES = 1000, MAX_TITLE_BYTES = 64 * 1024 * 1024 };

const char *label_after(const char *label, const char *name) {
    label += strspn(label, "# ");
    for (; *name != '\0'; name++) {
        if (*name == '_') {
            label += strspn(label, "_ -.\n");
        } else if (tolower((unsigned char)*label++) != *name) {
            return NULL;
        }
    }
    return label;
}

bool label_is(const char *label, const char *name) {
    const char *const rest = label_after(label, name);
    return rest != NULL && *rest == '\0';
}

bool reader_fail_at_line(const struct reader *reader, uint64_t line, struct error *error) {
    error_prepend(error, "%s:%" PRIu64 ": ", reader->name, line);
    return false;
}

bool reader_fail_at_cell(const struct reader *reader, size_t column, struct error *error) {
    error_prepend(error, "column '%s': ", error_excerpt(row_field(&reader->labels, column)).text);
    return reader_fail_at_line(reader, reader->row->line, error);
}

static bool read_piece(struct reader *reader, struct piece *piece, struct error *error) {
    return source_read(&reader->source, piece, error) ||
           reader_fail_at_line(reader, reader->source.line, error);
}

/* A first line such as "sep=|" adds a delimiter. It is no row, as in a spreadsheet. */
static bool start_parsers(struct reader *reader, struct piece *piece, struct error *error) {
    const char *const line = piece->bytes + (piece->bytes[0] == '"');
    const bool has_hint = strncasecmp(line, "sep=", 4) == 0 && strlen(line) > 5 && line[4] != '"';
    const char delimiters[MAX_DELIMITERS] = {',', ';', '\t', line[has_hint ? 4 : 0]};
    reader->parser_count = has_hint ? MAX_DELIMITERS : MAX_DELIMITERS - 1;
    for (size_t i = 0; i < reader->parser_count; i++) {
        row_parser_start(&reader->parsers[i], delimiters[i]);
    }
    return !has_hint || read_piece(reader, piece, error);
}

/* What the rows above the labels have shown. */
struct titles {
    const char *cause; /* the first account of why a row is not the labels */
    uint64_t line;
    uint64_t data_lines[MAX_DELIMITERS]; /* by parser: where a row looked like data, or 0 */
};

static bool is_plain_number(const char *text) {
    return is_digit(*text) && text[strspn(text, "0123456789.")] == '\0';
}

static bool looks_like_data(const struct row *row) {
    size_t numbers = 0;
    for (size_t column = 0; column < row->count; column++) {
        numbers += is_plain_number(row_field(row, column));
    }
    return numbers >= 2 && 2 * numbers > row->count;
}

static void try_parsers(struct reader *reader, const struct piece *piece,
                        const struct label_test *test, struct titles *titles) {
    for (size_t i = 0; i < reader->parser_count; i++) {
        struct row_parser *const parser = &reader->parsers[i];
        row_parser_feed(parser, piece, reader->source.line);
        const char *cause = parser->flaw != stray_quote ? parser->flaw : NULL;
        if (parser->has_row && test->accepts(&parser->row, &cause)) {
            reader->parser = parser;
            return;
        }
        if (cause != NULL && titles->cause == NULL) {
            titles->cause = cause;
            titles->line = parser->row.line;
        }
        if (parser->has_row && looks_like_data(&parser->row)) {
            titles->data_lines[i] = parser->row.line;
        }
    }
}

/* To pass over data as if it were a title would silently lose it. */
static bool check_titles(const struct reader *reader, const struct titles *titles,
                         struct error *error) {
    const uint64_t line = titles->data_lines[reader->parser - reader->parsers];
    if (line == 0) {
        return true;
    }
    error_set(error, "this row of numbers is above the labels; move the labels to the top");
    return reader_fail_at_line(reader, line, error);
}

static bool find_labels(struct reader *reader, const struct label_test *test, struct error *error) {
    struct titles titles = {0};
    struct piece piece;
    if (!read_piece(reader, &piece, error) || !start_parsers(reader, &piece, error)) {
        return false;
    }
    const bool is_empty = piece.length == 0;
    for (;;) {
        try_parsers(reader, &piece, test, &titles);
        if (reader->parser != NULL) {
            return check_titles(reader, &titles, error);
        }
        if (piece.length == 0 || reader->source.line > MAX_TITLE_LINES ||
            reader->source.position > MAX_TITLE_BYTES) {
            break;
        }
        if (!read_piece(reader, &piece, error)) {
            return false;
        }
    }
    if (titles.cause != NULL) {
        error_set(error, "%s", titles.cause);
        return reader_fail_at_line(reader, titles.line, error);
    }
    return FAIL(error, "%s: %s; start it with %s", reader->name,
                is_empty ? "the file is empty"
                         : "found no row of labels between commas, semicolons or tabs",
                test->wanted);
}

bool reader_open(struct reader *reader, FILE *file, const char *name, const struct label_test *test,
                 struct error *error) {
    *reader = (struct reader){.name = name};
    if (!source_open(&reader->source, file, error)) {
        error_prepend(error, "%s: ", name);
        return false;
    }
    if (!find_labels(reader, test, error)) {
        return false;
    }
    reader->labels = reader->parser->row;
    reader->parser->row = (struct row){.number = reader->labels.number};
    reader->row = &reader->labels;
    return true;
}

void reader_free(struct reader *reader) {
    for (size_t i = 0; i < reader->parser_count; i++) {
        row_parser_free(&reader->parsers[i]);
    }
    row_free(&reader->labels);
}

/* "# note" is a comment; "#N/A" and "###" are cells that a spreadsheet failed to fill. */
static bool is_comment(const struct row *row) {
    return strncmp(row_field(row, 0), "# ", 2) == 0 && row->count == 1;
}

static bool is_filler(const struct reader *reader, const struct row *row) {
    size_t same = 0;
    while (same < row->count &&
           strcmp(row_field(row, same), row_field(&reader->labels, same)) == 0) {
        same++;
    }
    return row->count == 0 || same == reader->labels.count || is_comment(row);
}

/* A note may stand past the labels, but a number there is a cell that slipped, as in 1,000,5. */
static bool check_width(const struct reader *reader, struct error *error) {
    for (size_t column = reader->labels.count; column < reader->row->count; column++) {
        const char *const text = row_field(reader->row, column);
        if (is_plain_number(text)) {
            error_set(error,
                      "the number '%s' has no label above it; label its column, or remove a "
                      "delimiter that splits a number",
                      error_excerpt(text).text);
            return reader_fail_at_line(reader, reader->row->line, error);
        }
    }
    return true;
}

bool reader_next(struct reader *reader, struct error *error) {
    struct row_parser *const parser = reader->parser;
    struct piece piece;
    do {
        if (!read_piece(reader, &piece, error)) {
            return false;
        }
        row_parser_feed(parser, &piece, reader->source.line);
        if (parser->flaw != NULL) {
            error_set(error, "%s", parser->flaw);
            return reader_fail_at_line(reader, parser->row.line, error);
        }
        if (parser->has_row && !is_filler(reader, &parser->row)) {
            reader->row = &parser->row;
            return check_width(reader, error);
        }
    } while (piece.length > 0);
    reader->row = NULL;
    return true;
}

bool reader_number(const struct reader *reader, size_t column, uint64_t most, uint64_t *value,
                   struct error *error) {
    const char *const text = row_field(reader->row, column);
    const enum number_style style =
        reader->parser->delimiter == ';' ? NUMBER_SAVED_EUROPEAN : NUMBER_SAVED;
    const bool ok = *text != '\0' ? number_parse(text, style, most, value, error)
                                  : FAIL(error, "the cell is empty; fill it, or remove the row");
    return ok || reader_fail_at_cell(reader, column, error);
}
