/* Between spaces, a row is read by counting its words. But a program that prints a table lines its
 * columns up, and then an empty cell, an index, or a note or label of two words shifts the count.
 * So the file is refused where the count cannot be trusted:
 *
 * - A file is lined up if some line is padded with spaces, and in every row that has a number each
 *   label of data has one value under it, which starts or ends where the label does. That value has
 *   to be the word that was counted for the label.
 * - In any other file, nothing shows where a column is. A row there is uneven if it has not one
 *   word for each label, and an uneven row may have no spare number that could be its data. A row
 *   that starts with a digit left of the labels may have an index, which is a word too many.
 *
 * A file that is lined up but for empty cells of data, as a triangle is, has to pass both tests.
 * But if no row then has all the data that it needs, the file lines up by chance, and gets only the
 * second. Only the end of the file tells which test holds. Until then, the first row that fails
 * each is remembered. */
#include "read/csv/spacing.h"

#include "base/memory.h"
#include "base/text.h"
#include "read/csv/slips.h"

#define UNCLEAR "spaces leave the columns unclear, since "
#define UNEVEN "this row does not have one word for each label"
#define REMEDY "; save the file with commas or tabs"

const char spacing_advice[] = "The " UNCLEAR UNEVEN REMEDY ".";

/* A place in a line, which ends with an LF. */
struct cursor {
    const char *at;
    uint32_t position;
};

/* Moves to the next word, and returns whether there is one. */
static bool skip_blanks(struct cursor *cursor) {
    for (; *cursor->at == ' ' || *cursor->at == '\t'; cursor->at++) {
        cursor->position++;
    }
    return *cursor->at != '\n';
}

/* Moves past a word. One that starts with a quote takes in the spaces up to the closing one. */
static struct span measure_word(struct cursor *cursor) {
    const uint32_t start = cursor->position;
    const bool is_quoted = *cursor->at == '"';
    bool is_open = false;
    for (; *cursor->at != '\n' && (is_open || *cursor->at != ' '); cursor->position++) {
        is_open ^= is_quoted && *cursor->at == '"';
        cursor->at += is_printable(*cursor->at) ? 1 : text_show(cursor->at).bytes;
    }
    return (struct span){start, cursor->position};
}

static bool line_up(struct span a, struct span b) {
    return a.start == b.start || a.end == b.end;
}

static void add_span(struct spans *spans, struct span span) {
    spans->items = memory_grow(spans->items, spans->count, &spans->capacity, sizeof span);
    spans->items[spans->count++] = span;
}

/* Finds the span of each field. A line and its row can differ in their first word: the label above
 * an index is not in the line, and the "#" of `# take` is no field. So they are matched from the
 * right, up to any comment, with an empty span to spare. A row of several lines makes the file
 * ragged, and gives false. */
static bool find_spans(struct spacing *spacing, struct spans *spans, const struct row *row,
                       const char *line) {
    spans->count = 0;
    add_span(spans, (struct span){0});
    const size_t most =
        row->has_comment ? row->width + starts_with(skip_spaces(line), "# ") : SIZE_MAX;
    for (struct cursor cursor = {line, 0}; spans->count <= most && skip_blanks(&cursor);) {
        add_span(spans, measure_word(&cursor));
    }
    spacing->has_padding = spacing->has_padding || *line == ' ' || strstr(line, "  ") != NULL;
    if (spans->count < row->width || memchr(row->text.bytes, '\n', row->text.length) != NULL) {
        spacing->alignment = RAGGED;
        return false;
    }
    memmove(spans->items, spans->items + (spans->count - row->width),
            row->width * sizeof *spans->items);
    spans->count = row->width;
    const size_t last = row->width - 1;
    if (row->has_comment && !row->fields[last].is_quoted) { /* it may have started in that word */
        struct span *const span = &spans->items[last];
        span->end = held_to(span->start + strlen(row_field(row, last)), span->end);
    }
    return true;
}

/* How many words stand before a "#" in or after the last cell of data. The labels, a row of notes
 * and a row of a table keep such words, since no comment is cut off them. */
static size_t count_words(const struct spacing *spacing, const struct row *row) {
    size_t count = (size_t)min_u64(row->width, spacing->data_end);
    const bool ends_in_comment = strchr(row_field(row, count - 1), '#') != NULL;
    while (!ends_in_comment && count < row->width && *row_field(row, count) != '#') {
        count++;
    }
    return count;
}

void spacing_start(struct spacing *spacing, const struct labels *labels, const char *line) {
    spacing->labels = labels;
    spacing->first_data = labels_first_data(labels);
    spacing->data_end = labels_data_end(labels);
    spacing->label_count = count_words(spacing, &labels->row);
    spacing->label_indent = strspn(line, " ");
    find_spans(spacing, &spacing->label_spans, &labels->row, line);
}

void spacing_free(struct spacing *spacing) {
    free(spacing->label_spans.items);
    free(spacing->word_spans.items);
    row_free(&spacing->placed);
}

/* Finds the one value under the label of `column`, and tells whether it is lined up. The words
 * before `first` stand further left. If the counted word is no value, reading it will say so. */
static bool find_value(const struct spacing *spacing, const struct row *row, size_t column,
                       size_t first, size_t *value) {
    const struct span label = spacing->label_spans.items[column];
    const struct spans *const words = &spacing->word_spans;
    size_t values = 0;
    for (size_t i = first; i < words->count && words->items[i].start < label.end; i++) {
        if (i == column || spacing->labels->kind->is_value(row_field(row, i))) {
            *value = i;
            values++;
        }
    }
    return values == 1 && line_up(words->items[*value], label);
}

/* Until some row is whole, the values that stand under the labels are gathered as a row. */
static void place_value(struct spacing *spacing, size_t column, const char *text) {
    if (spacing->has_whole_row) {
        return;
    }
    while (spacing->placed.width < column) {
        row_append(&spacing->placed, "", 0);
    }
    row_append(&spacing->placed, text, strlen(text));
}

/* The rows of a triangle need only some of their cells. */
static bool is_whole(const struct labels *labels, const struct row *row) {
    return labels->kind->is_table ? labels->kind->has_all_cells(labels, row)
                                  : labels_fit(labels, row, 0);
}

/* The test for a file that is lined up. */
static void compare_places(struct spacing *spacing, const struct row *row) {
    const struct labels *const labels = spacing->labels;
    const struct spans *const words = &spacing->word_spans;
    size_t next = 0; /* the first word that does not stand left of the label */
    bool is_shifted = false;
    row_clear(&spacing->placed);
    for (size_t column = spacing->first_data; column < spacing->data_end; column++) {
        if (!labels->is_data[column]) {
            continue;
        }
        if (labels_is_index(labels, column)) {
            place_value(spacing, column, row_field(row, column));
            continue;
        }
        const struct span label = spacing->label_spans.items[column];
        while (next < words->count && words->items[next].end <= label.start) {
            next++;
        }
        /* Only spaces stand under an empty cell's label. They also do if the value was typed off to
         * the left, which shows as a word too many there that no earlier shift explains. */
        const bool is_empty = (next == words->count || words->items[next].start > label.end) &&
                              (next <= column || is_shifted);
        size_t value = 0;
        if (find_value(spacing, row, column, next, &value)) {
            is_shifted |= value != column;
            place_value(spacing, column, row_field(row, value));
        } else if (is_empty) {
            spacing->alignment = LINED_UP_WITH_EMPTY_CELLS;
            is_shifted |= column < words->count && words->count < spacing->label_count;
        } else {
            spacing->alignment = RAGGED;
            return;
        }
        if (is_shifted && spacing->shifted_line == 0) {
            spacing->shifted_line = row->line;
            spacing->shifted_column = column;
        }
        if (next == words->count) {
            break; /* all further cells are empty too */
        }
    }
    spacing->has_whole_row = spacing->has_whole_row || spacing->alignment == LINED_UP ||
                             is_whole(labels, &spacing->placed);
}

/* The test for any other file. With too many words, the data may stand further right than it was
 * counted, and with too few, further left. */
static void watch_uneven_row(struct spacing *spacing, const struct row *row, size_t words) {
    const bool is_short = words < spacing->label_count;
    const size_t first = is_short ? 0 : spacing->first_data;
    const size_t end = is_short ? (size_t)min_u64(words, spacing->data_end) : words;
    if (spacing->spare_line == 0 && slips_have_spare_number(spacing->labels, row, first, end)) {
        spacing->spare_line = row->line;
    }
}

/* R prints an index left of the labels, and a label of two words can make up for it in the count.
 */
static void watch_index(struct spacing *spacing, const struct row *row, const char *line,
                        size_t words) {
    const bool may_have_index = is_digit(row->start) && strspn(line, " ") < spacing->label_indent &&
                                !labels_is_index(spacing->labels, 0);
    if (may_have_index && spacing->index_line == 0 &&
        slips_have_spare_number(spacing->labels, row, spacing->first_data, words)) {
        spacing->index_line = row->line;
    }
}

bool spacing_watch(struct spacing *spacing, const struct row *row, bool is_notes,
                   const char *line) {
    const size_t words = count_words(spacing, row);
    const bool is_uneven = words < spacing->label_count || words > spacing->labels->row.width;
    if (is_uneven) {
        watch_uneven_row(spacing, row, words);
    }
    watch_index(spacing, row, line, words);
    if (spacing->alignment != RAGGED && (!is_notes || slips_has_number(spacing->labels, row)) &&
        find_spans(spacing, &spacing->word_spans, row, line)) {
        spacing->word_spans.count = words;
        compare_places(spacing, row);
    }
    return is_uneven;
}

bool spacing_admit(const struct spacing *spacing, uint64_t *line, struct error *error) {
    const enum alignment alignment =
        spacing->has_padding && spacing->has_whole_row ? spacing->alignment : RAGGED;
    if (alignment != RAGGED && spacing->shifted_line != 0) {
        *line = spacing->shifted_line;
        return FAIL(error,
                    "the " UNCLEAR "counting the words of this row does not lead to what stands "
                    "under '%s'" REMEDY,
                    error_excerpt(row_field(&spacing->labels->row, spacing->shifted_column)).text);
    }
    if (alignment != LINED_UP && spacing->spare_line != 0) {
        *line = spacing->spare_line;
        return FAIL(error, "the " UNCLEAR UNEVEN REMEDY);
    }
    if (alignment != LINED_UP && spacing->index_line != 0) {
        *line = spacing->index_line;
        return FAIL(error, "the " UNCLEAR "this row starts left of the labels, so its first number "
                           "could be an index" REMEDY);
    }
    return true;
}
