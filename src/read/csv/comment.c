/* A comment starts at a "#" in or after the last cell of data, and ends its row. That cell has to
 * start with a number, so `#N/A` is a fault and not a comment, and a row of words has none. Further
 * right, a "#" in quotes or in a word such as C# belongs to a note. */
#include "read/csv/comment.h"

#include "read/csv/slips.h"

static bool starts_with_number(const char *text) {
    return is_digit(text[*text == '+']);
}

static bool note_has_comment(const struct row *row, size_t column) {
    const char *const text = row_field(row, column);
    const bool is_word = *text != '#' && !starts_with_number(text) && strpbrk(text, " \t") == NULL;
    return !row->fields[column].is_quoted && !is_word && strchr(text, '#') != NULL;
}

/* If its own column has no number, tabs may have moved the cell either way, and a row name or a
 * slip to the right. If there is no such cell, this is past the row's last. */
static size_t find_last_data(const struct labels *labels, const struct row *row) {
    size_t column = labels_data_end(labels) - 1;
    if (starts_with_number(row_field(row, column))) {
        return column;
    }
    const size_t in_order = slips_find_in_order(labels, row, column);
    if (starts_with_number(row_field(row, in_order))) {
        return in_order;
    }
    while (column < row->count && !starts_with_number(row_field(row, column))) {
        column++;
    }
    return column;
}

/* The cell in which the comment starts, if that is not left of `first`, or else the row's count. */
static size_t find_comment(const struct labels *labels, const struct row *row, size_t first) {
    if (!row->has_hash || labels->kind->is_table) {
        return row->count;
    }
    const size_t last_data = find_last_data(labels, row);
    if (last_data >= first && strchr(row_field(row, last_data), '#') != NULL) {
        return last_data;
    }
    size_t column = (size_t)max_u64(first, last_data + 1);
    while (column < row->count && !note_has_comment(row, column)) {
        column++;
    }
    return (size_t)min_u64(column, row->count);
}

bool comment_has_begun(const struct labels *labels, const struct row *row, size_t first) {
    return find_comment(labels, row, first) < row->count;
}

/* A comment takes with it the spaces in front of it, or else the delimiter. So `3,# c` has one
 * cell, and `3, # c` has two, as `3,` has. Further tabs only line the comment up, but one cell too
 * many stays, since it could be the empty note of a row that has a name from R. */
enum comment comment_cut(const struct labels *labels, struct row *row) {
    const size_t column = find_comment(labels, row, 0);
    if (column == row->count) {
        return NO_COMMENT;
    }
    char *const text = row->text.bytes + row->fields[column].start;
    const bool fills_cell = *text == '#' && !row->fields[column].is_indented;
    const bool could_be_note = *text == '#' && (!fills_cell || (text[1] != ' ' && text[1] != '\0'));
    text[length_before(text, "#")] = '\0';
    row->has_comment = true;
    row->width = fills_cell ? column : column + 1;
    row->count = row->width;
    while (*row_field(row, row->count - 1) == '\0') {
        row->count--;
    }
    if (row->delimiter == '\t' && row->width > labels->row.width + 1) {
        row->width = (size_t)max_u64(row->count, labels->row.width + 1);
    }
    return could_be_note ? COMMENT_OR_NOTE : SURELY_COMMENT;
}
