#include "read/csv/reader.h"

#include <inttypes.h>
#include <stdarg.h>

#include "base/number.h"
#include "game/takes.h"
#include "read/csv/search.h"

enum { MAX_WARNINGS = 10 };

bool reader_fail_at_line(const struct reader *reader, uint64_t line, struct error *error) {
    error_prepend(error, "%s:%" PRIu64 ": ", reader->input->name, line);
    return false;
}

bool reader_fail_at_cell(const struct reader *reader, size_t column, struct error *error) {
    error_prepend(error,
                  "column '%s': ", error_excerpt(row_field(&reader->labels.row, column)).text);
    return reader_fail_at_line(reader, reader->row->line, error);
}

void reader_warn(struct reader *reader, uint64_t line, const char *format, ...) {
    if (reader->input->warn == NULL || reader->warnings == MAX_WARNINGS) {
        return;
    }
    reader->warnings++;
    struct error warning;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(warning.message, sizeof warning.message, format, arguments);
    va_end(arguments);
    reader_fail_at_line(reader, line, &warning);
    reader->input->warn(warning.message);
}

bool reader_read_piece(struct reader *reader, struct piece *piece, struct error *error) {
    if (!source_read(&reader->source, piece, error)) {
        return reader_fail_at_line(reader, reader->source.line, error);
    }
    reader->has_ended = piece->length == 0;
    return true;
}

void reader_feed(struct reader *reader, struct row_parser *parser, const struct piece *piece) {
    row_parser_feed(parser, piece, reader->source.line);
    const bool has_odd_quote =
        parser->flaw == stray_quote || (parser->flaw == NULL && !parser->has_row);
    if (parser->row.start == '#' && has_odd_quote && !reader->source.in_line &&
        !(parser == reader->parser && labels_fit(&reader->labels, &parser->row, 0))) {
        row_parser_drop(parser);
    }
}

bool reader_open(struct reader *reader, const struct input *input, const struct file_kind *kind,
                 struct error *error) {
    *reader = (struct reader){.input = input, .labels.kind = kind, .may_have_row_names = true};
    if (!source_open(&reader->source, input->file, error)) {
        error_prepend(error, "%s: ", input->name);
        return false;
    }
    const bool ok = search_labels(reader, error);
    reader->row = &reader->labels.row;
    return ok;
}

void reader_free(struct reader *reader) {
    for (size_t i = 0; i < reader->parser_count; i++) {
        row_parser_free(&reader->parsers[i]);
    }
    labels_free(&reader->labels);
}

/* A note may stand past the labels, but a number there is a cell that slipped, as in 1,000,5. */
static bool check_width(struct reader *reader, struct error *error) {
    const struct row *const row = reader->row;
    reader->may_have_row_names =
        reader->may_have_row_names && labels_allow_row_name(&reader->labels, row);
    for (size_t column = reader->labels.row.count; column < row->count; column++) {
        reader->has_field_past_labels = true;
        if (field_is_plain_number(row_field(row, column))) {
            error_set(error,
                      "the number '%s' has no label above it; label its column, or remove a "
                      "delimiter that splits a number%s",
                      error_excerpt(row_field(row, column)).text,
                      reader->may_have_row_names ? ", or put a label above R's row names" : "");
            return reader_fail_at_line(reader, row->line, error);
        }
    }
    return true;
}

/* Without R's quotes, nothing tells row names from a note at the end of every row. */
static void finish(struct reader *reader) {
    reader->row = NULL;
    if (reader->may_have_row_names && reader->has_field_past_labels) {
        reader_warn(reader, reader->labels.row.line,
                    "the labels are one short, and the last field of each row is read as a note; "
                    "if the first is a row name from R, put a label above it");
    }
}

bool reader_next(struct reader *reader, struct error *error) {
    struct row_parser *const parser = reader->parser;
    while (reader->is_ahead || !reader->has_ended) {
        if (!reader->is_ahead) {
            struct piece piece;
            if (!reader_read_piece(reader, &piece, error)) {
                return false;
            }
            reader_feed(reader, parser, &piece);
        }
        reader->is_ahead = false;
        if (parser->flaw != NULL) {
            error_set(error, "%s", parser->flaw);
            return reader_fail_at_line(reader, parser->row.line, error);
        }
        const enum row_sort sort =
            parser->has_row ? labels_sort_row(&reader->labels, &parser->row) : ROW_FILLER;
        if (sort == ROW_HASHED) {
            reader_warn(reader, parser->row.line,
                        "this line starts with '#', but it is a whole row and is read as one; to "
                        "leave it out, remove it");
        }
        if (sort != ROW_FILLER) {
            reader->row = &parser->row;
            return check_width(reader, error);
        }
    }
    finish(reader);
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

bool reader_take(const struct reader *reader, size_t column, uint32_t *take, struct error *error) {
    uint64_t value = 0;
    if (!reader_number(reader, column, MAX_BALLS, &value, error)) {
        return false;
    }
    if (value == 0) {
        error_set(error, "a take of 0 is no move; takes start at 1");
        return reader_fail_at_cell(reader, column, error);
    }
    *take = (uint32_t)value;
    return true;
}

bool reader_find_column(const struct reader *reader, const char *label, size_t *column,
                        struct error *error) {
    *column = row_find_label(&reader->labels.row, label, 0);
    if (row_find_label(&reader->labels.row, label, *column + 1) < reader->labels.row.count) {
        error_set(error, "two columns are labelled '%s'; rename one", label);
        return reader_fail_at_line(reader, reader->labels.row.line, error);
    }
    return true;
}
