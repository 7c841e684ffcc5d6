#include "read/csv/parser.h"

#include "base/text.h"
#include "read/csv/comment.h"
#include "read/csv/slips.h"

enum { MAX_FIELD_BYTES = 64 * 1024, MAX_ROW_BYTES = 16 * 1024 * 1024, BUFFER_STEP = 4096 };

/* Unless libcsv is strict, an open quote takes in the rows below it, past any quotes in them. */
enum { OPTIONS = CSV_STRICT | CSV_REPALL_NL | CSV_EMPTY_IS_NULL };

const char stray_quote[] = "a quote is out of place or never closes; put quotes around the whole "
                           "field, and double those inside it";
static const char quote_in_comment[] =
    "a quote after the '#' stays open, and would take in the row below; close it, or remove it";
static const char too_long[] = "a field is longer than 64 KiB; shorten it, or close its quote";

/* Drops the outer spaces of a field: ordinary ones, and the no-break space of UTF-8. */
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
    const struct field known = parser->field;
    parser->field = (struct field){0};
    if (length > MAX_FIELD_BYTES) {
        parser->row.flaw = too_long;
    } else if (row->text.length > MAX_ROW_BYTES) {
        parser->row.flaw = "the row is longer than 16 MiB; save fewer columns";
    }
    if (parser->row.flaw != NULL || (parser->delimiter.is_padded && field == NULL)) {
        return;
    }
    const char *text = length > 0 ? field : "";
    trim(&text, &length);
    if (parser->delimiter.is_padded && row->width == 1 && strcmp(row_field(row, 0), "#") == 0) {
        /* The space after a comment's "#" is no delimiter, so this field joins the first. */
        row->text.bytes[row->text.length - 1] = ' ';
        sink_write(&row->text, text, length);
        sink_char(&row->text, '\0');
    } else {
        row_append(row, text, length);
        row->fields[row->width - 1].is_quoted = known.is_quoted;
        row->fields[row->width - 1].is_indented = known.is_indented;
    }
}

static void end_row(int terminator, void *context) {
    struct row_parser *const parser = context;
    (void)terminator;
    parser->is_complete = true;
}

static int is_blank(unsigned char byte) {
    return byte == ' ';
}

/* Refuses libcsv a longer field, so that an open quote cannot draw the whole file into memory. */
static void *grow_field(void *buffer, size_t size) {
    return size <= MAX_FIELD_BYTES + BUFFER_STEP ? memory_resize(buffer, size, 1) : NULL;
}

static void start_libcsv(struct row_parser *parser) {
    (void)csv_init(&parser->csv, OPTIONS); /* fails only for a NULL parser */
    csv_set_delim(&parser->csv, (unsigned char)parser->delimiter.character);
    csv_set_blk_size(&parser->csv, BUFFER_STEP);
    csv_set_realloc_func(&parser->csv, grow_field);
    if (parser->delimiter.character == '\t') {
        csv_set_space_func(&parser->csv, is_blank);
    }
}

void row_parser_start(struct row_parser *parser, struct delimiter delimiter) {
    *parser = (struct row_parser){.delimiter = delimiter};
    start_libcsv(parser);
}

void row_parser_free(struct row_parser *parser) {
    csv_free(&parser->csv);
    row_free(&parser->row);
}

static size_t feed(struct row_parser *parser, const char *bytes, size_t length) {
    return csv_parse(&parser->csv, bytes, length, add_field, end_row, parser);
}

/* In its strict mode libcsv stops at a quote inside a field that did not start with one, as in
 * 6" bowl. Such a quote opens nothing, so it is passed through with the strictness off. */
static bool feed_loose_quote(struct row_parser *parser) {
    (void)csv_set_opts(&parser->csv, OPTIONS & ~CSV_STRICT); /* fails only for a NULL parser */
    const size_t done = feed(parser, "\"", 1);
    (void)csv_set_opts(&parser->csv, OPTIONS);
    return done == 1;
}

/* It also stops at a comment that follows a closing quote, so that is given a field of its own. */
static bool feed_comment(struct row_parser *parser) {
    const char start[] = {parser->delimiter.character, '#'};
    return parser->labels != NULL && !parser->labels->kind->is_table &&
           parser->row.width + 1 >= labels_data_end(parser->labels) &&
           feed(parser, start, sizeof start) == sizeof start;
}

/* Returns whether libcsv could be made to take the character at which it has stopped. */
static bool feed_again(struct row_parser *parser, char character) {
    if (csv_error(&parser->csv) != CSV_EPARSE) {
        return false;
    }
    return parser->csv.quoted ? character == '#' && feed_comment(parser)
                              : character == '"' && feed_loose_quote(parser);
}

/* libcsv does not say what stood in front of a field's text, so this looks at its state after each
 * quote and each "#". */
static void parse(struct row_parser *parser, const char *line) {
    struct csv_parser *const csv = &parser->csv;
    for (const char *at = line; *at != '\0';) {
        const char *const mark = at + strcspn(at, "\"#");
        const size_t length = (size_t)(mark - at) + (*mark != '\0');
        const size_t done = feed(parser, at, length);
        if (done < length && !feed_again(parser, at[done])) {
            parser->row.flaw = csv_error(csv) == CSV_EPARSE ? stray_quote : too_long;
            return;
        }
        parser->field.is_quoted = csv->quoted;
        if (*mark == '#') {
            const bool starts_field = done == length && csv->entry_pos == 1;
            const bool follows_space =
                mark > line && mark[-1] == ' ' && !parser->delimiter.is_padded;
            parser->field.is_indented |= starts_field && follows_space;
            parser->row.has_hash = true;
        }
        at += length;
    }
}

/* A full-width comma is common in notes, so it is taken for the delimiter only in a line that has
 * no ordinary one, and only if it stands before a label or a number somewhere in that line. */
static bool has_full_width_delimiters(const char *line, char delimiter) {
    if (strchr(line, delimiter) != NULL) {
        return false;
    }
    for (const char *at = line; *at != '\0'; at++) {
        if (text_narrow_form(at) == delimiter) {
            const char next = at[FULL_WIDTH_BYTES + strspn(at + FULL_WIDTH_BYTES, " \"")];
            if (is_digit(next) || is_letter(next)) {
                return true;
            }
        }
    }
    return false;
}

static void parse_line(struct row_parser *parser, struct line line) {
    const char delimiter[] = {parser->delimiter.character, '\0'};
    parser->row.delimiter = *delimiter;
    if (line.length == 0) {
        parser->row.flaw = "a quote opens and never closes; close it, or remove it";
    } else if (!has_full_width_delimiters(line.bytes, *delimiter)) {
        parse(parser, line.bytes);
    } else {
        char *const narrow = memory_copy_text(line.bytes);
        text_narrow(narrow, delimiter);
        parse(parser, narrow);
        free(narrow);
    }
}

/* libcsv is started afresh unless it stands between two rows. */
static void clear_row(struct row_parser *parser) {
    if (!parser->is_complete || parser->row.flaw != NULL) {
        csv_free(&parser->csv);
        start_libcsv(parser);
    }
    parser->field = (struct field){0};
    row_clear(&parser->row);
}

/* Whether the quote that opened the current field is followed only by spaces, up to a delimiter or
 * the end of its line. Such a quote may be a ditto mark. */
static bool is_in_lone_quote(const struct row_parser *parser) {
    const struct csv_parser *const csv = &parser->csv;
    for (size_t i = 0; i < csv->entry_pos; i++) {
        const char byte = (char)csv->entry_buf[i];
        if (byte == '\n' || byte == parser->delimiter.character || !is_space(byte)) {
            return byte == '\n' || byte == parser->delimiter.character;
        }
    }
    return false;
}

struct row row_parse_alone(const char *line, struct delimiter delimiter) {
    struct sink bare = {0};
    for (const char *at = line; *at != '\0'; at++) {
        sink_write(&bare, at, *at != '"');
    }
    struct row_parser alone;
    row_parser_start(&alone, delimiter);
    const char *const text = sink_text(&bare);
    parse_line(&alone, (struct line){text, strlen(text)});
    csv_free(&alone.csv);
    sink_free(&bare);
    return alone.row;
}

/* Sorts a line by itself and without its quotes. If it is no whole row, this gives ROW_NOTES. Where
 * tabs line the columns up, a row is not whole without its ditto mark, so any number is enough. */
static enum row_sort sort_line(struct delimiter delimiter, struct line line,
                               const struct labels *labels) {
    struct row row = row_parse_alone(line.bytes, delimiter);
    const bool is_filler = sorting_sort_row(labels, &row).sort == ROW_FILLER;
    const bool is_whole =
        labels_fit(labels, &row, 0) ||
        (!is_filler && slips_suspect_tabs(labels, &row) && slips_could_hide_data(labels, &row));
    row_free(&row);
    return is_whole ? ROW_DATA : is_filler ? ROW_FILLER : ROW_NOTES;
}

/* Returns whether the row ends with the line that has just been parsed. A quote that does not pair
 * up is no flaw in a comment. But one that opens below a label may start a note of many lines. */
static bool end_at_line(struct row_parser *parser, bool has_comment) {
    struct row *const row = &parser->row;
    const struct labels *const labels = parser->labels;
    const bool is_open = row->flaw == NULL && !parser->is_complete;
    if (!is_open && row->flaw != stray_quote) {
        return true;
    }
    const bool is_hashed = row->start == '#' && (labels == NULL || !labels_fit(labels, row, 0));
    if (has_comment && (is_hashed || !is_open || row->width >= labels->row.width)) {
        row->flaw = NULL;
        return true;
    }
    if (is_hashed) {
        clear_row(parser);
    }
    return is_hashed || !is_open;
}

bool row_parser_next(struct row_parser *parser, struct head *head, const struct labels *labels,
                     struct error *error) {
    struct row *const row = &parser->row;
    struct line line;
    clear_row(parser);
    parser->labels = labels;
    parser->is_complete = false;
    row->line = head->next_line;
    row->number++;
    if (!head_next_line(head, &line, error)) {
        return false;
    }
    parser->has_ended = line.length == 0;
    row->start = line.bytes[strspn(line.bytes, " ")];
    row->is_indented = line.bytes[0] == ' ';
    enum row_sort swallowed = ROW_FILLER; /* the first other line after a lone quote */
    bool had_comment = false;             /* on an earlier line of the row */
    while (!parser->has_ended) {
        const size_t first = row->width;
        parser->line = line.bytes;
        parse_line(parser, line);
        const bool has_comment = !parser->is_complete && !had_comment && labels != NULL &&
                                 comment_has_begun(labels, row, first);
        if (end_at_line(parser, has_comment)) {
            break;
        }
        had_comment |= has_comment;
        if (!head_next_line(head, &line, error)) {
            return false;
        }
        if (had_comment && sort_line(parser->delimiter, line, labels) == ROW_DATA) {
            row->flaw = quote_in_comment;
            break;
        }
        if (labels != NULL && swallowed == ROW_FILLER && is_in_lone_quote(parser)) {
            swallowed = sort_line(parser->delimiter, line, labels);
            row->has_ditto = swallowed == ROW_DATA;
        }
    }
    return true;
}
