/* One parser for each possible delimiter reads the same lines. A row that passes as labels becomes
 * the candidate, and the candidate stands once a row of data follows it under the same delimiter.
 * That parser then reads on alone. So the delimiter is never guessed from counts, and a pipe is
 * read once.
 *
 * A title or a comment can pass as labels too: "the take and its limit" does, between spaces. So
 * until the data starts, a later row that passes replaces the candidate, and the lines between were
 * titles. Only a certain candidate is not treated so: whatever follows it has to be data. */
#include "read/csv/search.h"

#include <string.h>
#include <strings.h>

#include "base/util.h"

enum { MAX_TITLE_LINES = 1000, MAX_TITLE_BYTES = 64 * 1024 * 1024 };

/* The rank of a row as labels is the sum of these. It is usual if it surely passes as labels, under
 * a delimiter that is not also common in titles. */
enum { USUAL = 1, NO_COMMENT = 2, CERTAIN = USUAL + NO_COMMENT };

static const char unusual_delimiters[] = "| ";

struct search {
    struct reader *reader;
    uint32_t rank; /* of the candidate, if the reader has a parser */

    /* What is wrong with the first row below an uncertain candidate. It counts only if no other
     * row turns out to be the labels. */
    struct error doubt;
    bool has_doubt;
    bool doubt_has_columns;

    const char *lack; /* the best account of why a row is not the labels */
    uint64_t lack_line;
    uint32_t lack_rank;

    uint64_t number_lines[MAX_DELIMITERS]; /* by parser: the last row that looked like data, or 0 */
    uint64_t numbers_above;                /* the same, for the rows above the candidate */
    uint64_t title_line;                   /* the first that is neither blank nor a comment, or 0 */
};

/* A first line such as "sep=:" adds a delimiter. It is no row, as in a spreadsheet. */
static bool start_parsers(struct reader *reader, struct piece *piece, struct error *error) {
    const char *const line = piece->bytes + (piece->bytes[0] == '"');
    const bool has_hint = strncasecmp(line, "sep=", 4) == 0 && strlen(line) > 5 && line[4] != '"';
    const char delimiters[MAX_DELIMITERS] = {
        ',', ';', '\t', line[has_hint ? 4 : 0], unusual_delimiters[0], unusual_delimiters[1]};
    for (size_t i = 0; i < MAX_DELIMITERS; i++) {
        const bool is_hint = i == 3;
        if (has_hint || !is_hint) {
            row_parser_start(&reader->parsers[reader->parser_count++], delimiters[i],
                             i > 3 && delimiters[i] == ' ');
        }
    }
    return !has_hint || reader_read_piece(reader, piece, error);
}

static uint32_t rank_of(const struct reader *reader, size_t index) {
    const bool is_usual = index < reader->parser_count - strlen(unusual_delimiters);
    const bool is_comment = *row_field(&reader->parsers[index].row, 0) == '#';
    return (is_usual ? USUAL : 0U) + (is_comment ? 0U : NO_COMMENT);
}

static bool looks_like_data(const struct row *row) {
    size_t numbers = 0;
    for (size_t column = 0; column < row->count; column++) {
        numbers += field_is_plain_number(row_field(row, column));
    }
    return numbers >= 2 && 2 * numbers > row->count && strncmp(row_field(row, 0), "# ", 2) != 0;
}

/* Makes the row of this parser the candidate. Returns false if memory runs out. */
static bool adopt(struct search *search, size_t index, uint32_t rank) {
    struct reader *const reader = search->reader;
    struct row_parser *const parser = &reader->parsers[index];
    search->rank = rank;
    search->has_doubt = false;
    search->doubt_has_columns = false;
    search->numbers_above = search->number_lines[index];
    if (search->rank >= NO_COMMENT && looks_like_data(&parser->row)) {
        search->number_lines[index] = parser->row.line;
    }
    row_free(&reader->labels.row);
    reader->labels.row = parser->row;
    reader->parser = parser;
    parser->row = (struct row){.number = reader->labels.row.number};
    return labels_mark(&reader->labels);
}

/* Of several accounts, the most convincing row's is kept, and among equals the one nearest to the
 * data, since titles come first. */
static void note_title(struct search *search, size_t index, const char *lack) {
    const struct row_parser *const parser = &search->reader->parsers[index];
    const uint32_t rank = rank_of(search->reader, index);
    const bool is_below_data = search->lack != NULL && search->number_lines[index] > 0;
    if (lack != NULL && (rank > search->lack_rank || (rank == search->lack_rank && !is_below_data &&
                                                      parser->row.line > search->lack_line))) {
        search->lack = lack;
        search->lack_line = parser->row.line;
        search->lack_rank = rank;
    }
    if (parser->has_row && looks_like_data(&parser->row)) {
        search->number_lines[index] = parser->row.line;
    }
    if (search->title_line == 0 && rank == CERTAIN && parser->has_row && parser->row.count > 0) {
        search->title_line = parser->row.line;
    }
}

/* Labels that only repeat the candidate do not replace it, so that no faulty row between the two
 * can pass for a title. Nor does a comment replace better labels, if it is unusual too. */
static bool replaces(const struct search *search, size_t index, uint32_t rank, bool is_filler) {
    const struct reader *const reader = search->reader;
    if (is_filler && reader->parser == &reader->parsers[index] && rank == search->rank) {
        return false;
    }
    return search->rank == CERTAIN ? rank == CERTAIN : rank > 0 || search->rank == 0;
}

/* The parser whose row should become the candidate, and its rank; `parser_count` if there
 * is none. */
static size_t find_candidate(struct search *search, bool is_filler, uint32_t *rank) {
    const struct reader *const reader = search->reader;
    for (size_t i = 0; i < reader->parser_count; i++) {
        const struct row_parser *const parser = &reader->parsers[i];
        const char *lack = parser->flaw != stray_quote ? parser->flaw : NULL;
        const enum likeness likeness =
            parser->has_row ? reader->labels.kind->judge(&parser->row, &lack) : NOT_LABELS;
        *rank = rank_of(reader, i) & (likeness == SURELY_LABELS ? CERTAIN : NO_COMMENT);
        if (likeness == NOT_LABELS) {
            note_title(search, i, lack);
        } else if (replaces(search, i, *rank, is_filler)) {
            return i;
        }
    }
    return reader->parser_count;
}

static void note_doubt(struct search *search) {
    struct reader *const reader = search->reader;
    const struct row *const row = reader->row = &reader->parser->row;
    search->has_doubt = true;
    search->doubt_has_columns = row->count > 1;
    if (reader->parser->flaw != NULL) {
        error_set(&search->doubt, "%s", reader->parser->flaw);
        reader_fail_at_line(reader, row->line, &search->doubt);
        return;
    }
    const size_t column = labels_first_gap(&reader->labels, row, 0);
    const char *const text = row_field(row, column);
    error_set(&search->doubt,
              *text != '\0' ? "'%s' is not a number; correct it, or remove the row"
                            : "the cell is empty%s; fill it, or remove the row",
              error_excerpt(text).text);
    reader_fail_at_cell(reader, column, &search->doubt);
}

/* A lone number can start a file that needs no labels. It is read under a label of our own. */
static bool starts_lone_column(const struct search *search) {
    const struct row_parser *const parser = &search->reader->parsers[0];
    return search->reader->labels.kind->lone_label != NULL && search->rank < NO_COMMENT &&
           parser->has_row && parser->row.count == 1 &&
           (field_looks_like_number(row_field(&parser->row, 0)) ||
            labels_is_failed_cell(&parser->row));
}

static bool imply_label(struct search *search) {
    struct reader *const reader = search->reader;
    const char *const label = reader->labels.kind->lone_label;
    reader->parser = &reader->parsers[0];
    reader->labels.is_implied = true;
    search->has_doubt = false;
    search->numbers_above = search->number_lines[0];
    if (search->title_line > 0) {
        reader_warn(reader, search->title_line, "this line is passed over as a title");
    }
    row_free(&reader->labels.row);
    return row_append(&reader->labels.row, label, strlen(label)) && labels_mark(&reader->labels);
}

/* Weighs the rows that the last piece has completed, and sets `is_ahead` if the data has started.
 * Returns false if memory runs out. */
static bool weigh_rows(struct search *search) {
    struct reader *const reader = search->reader;
    struct labels *const labels = &reader->labels;
    const struct row_parser *const parser = reader->parser;
    const bool has_row = parser != NULL && parser->has_row;
    const bool is_filler = has_row && labels_sort_row(labels, &parser->row) == ROW_FILLER;
    const bool is_faulty = parser != NULL && (parser->flaw != NULL || (has_row && !is_filler));
    if (has_row && !is_filler && labels_need_row_name(labels, &parser->row)) {
        reader->is_ahead = true;
        return row_prepend_empty(&labels->row) && labels_mark(labels);
    }
    reader->is_ahead = has_row && !is_filler && labels_fit(labels, &parser->row, 0);
    if (reader->is_ahead || (search->rank == CERTAIN && !is_faulty)) {
        return true;
    }
    if (starts_lone_column(search)) {
        reader->is_ahead = true;
        return imply_label(search);
    }
    uint32_t rank = 0;
    const size_t candidate = find_candidate(search, is_filler, &rank);
    if (candidate < reader->parser_count) {
        return adopt(search, candidate, rank);
    }
    if (is_faulty && search->rank == CERTAIN) {
        reader->is_ahead = true;
    } else if (is_faulty && !search->has_doubt) {
        note_doubt(search);
    }
    return true;
}

static bool fail_without_labels(const struct search *search, bool is_empty, struct error *error) {
    const struct reader *const reader = search->reader;
    if (search->lack != NULL) {
        error_set(error, "%s", search->lack);
        return reader_fail_at_line(reader, search->lack_line, error);
    }
    return FAIL(error, "%s: %s; start it with %s", reader->input->name,
                is_empty ? "the file is empty" : "found no row of labels",
                reader->labels.kind->wanted);
}

/* Whether an uncertain candidate that no data followed is better explained as a title. */
static bool was_title(const struct search *search) {
    const struct reader *const reader = search->reader;
    if (reader->is_ahead || search->rank == CERTAIN) {
        return false;
    }
    const bool is_usual = (search->rank & USUAL) != 0;
    const bool has_lines_below = reader->source.line > reader->labels.row.line + 1;
    const bool has_better_lack = search->lack_rank > search->rank && !search->doubt_has_columns;
    return has_better_lack || (!is_usual && has_lines_below && !search->doubt_has_columns);
}

static bool conclude(const struct search *search, bool is_empty, struct error *error) {
    const struct reader *const reader = search->reader;
    if (reader->parser == NULL || was_title(search)) {
        return fail_without_labels(search, is_empty, error);
    }
    if (search->numbers_above > 0) { /* to pass over data as if it were a title would lose it */
        error_set(error, "this row of numbers is above the labels; move the labels to the top");
        return reader_fail_at_line(reader, search->numbers_above, error);
    }
    return !search->has_doubt || FAIL(error, "%s", search->doubt.message);
}

bool search_labels(struct reader *reader, struct error *error) {
    struct search search = {.reader = reader};
    struct piece piece;
    if (!reader_read_piece(reader, &piece, error) || !start_parsers(reader, &piece, error)) {
        return false;
    }
    const bool is_empty = reader->has_ended;
    for (;;) {
        for (size_t i = 0; i < reader->parser_count; i++) {
            reader_feed(reader, &reader->parsers[i], &piece);
        }
        if (!weigh_rows(&search)) {
            return FAIL_MEMORY(error);
        }
        if (reader->is_ahead || reader->has_ended || reader->source.line > MAX_TITLE_LINES ||
            reader->source.position > MAX_TITLE_BYTES) {
            return conclude(&search, is_empty, error);
        }
        if (!reader_read_piece(reader, &piece, error)) {
            return false;
        }
    }
}
