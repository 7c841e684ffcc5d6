#include "read/csv/labels.h"

#include "base/memory.h"

void labels_mark(struct labels *labels) {
    free(labels->is_data);
    labels->is_data = memory_zeroed(labels->row.count, sizeof *labels->is_data);
    labels->kind->mark_data(&labels->row, labels->is_data);
}

void labels_free(struct labels *labels) {
    row_free(&labels->row);
    free(labels->is_data);
    labels->is_data = NULL;
}

size_t labels_first_data(const struct labels *labels) {
    size_t column = 0;
    while (column < labels->row.count && !labels->is_data[column]) {
        column++;
    }
    return column;
}

size_t labels_data_end(const struct labels *labels) {
    size_t end = labels->row.count;
    while (end > 0 && !labels->is_data[end - 1]) {
        end--;
    }
    return end;
}

bool labels_fit(const struct labels *labels, const struct row *row, size_t shift) {
    return labels_all_data_pass(labels, row, shift, labels->kind->is_value);
}

bool labels_allow_row_name(const struct labels *labels, const struct row *row) {
    return row->width == labels->row.width + 1 && labels_fit(labels, row, 1);
}

/* A row with a note past the last label has one field too many as well. But R quotes its labels
 * and its row names, and leaves numbers bare, so a number in quotes beside bare ones is a name. */
static bool has_name_from_r(const struct labels *labels, const struct row *row) {
    const bool has_quoted_name =
        field_is_plain_number(row_field(row, 0)) && row_count_quotes(row) < 2 * row->count;
    return labels->row.start == '"' && row->start == '"' &&
           (has_quoted_name || !labels_fit(labels, row, 0));
}

/* The space that is left of pandas' empty label indents the labels, and not the rows. An index
 * that does not start at 0 has to show in a number past the labels, and below a single label not
 * even that is enough, since "1 100" is one number there. */
static bool has_index_from_pandas(const struct labels *labels, const struct row *row) {
    const bool ends_in_number =
        labels->row.width > 1 && field_is_plain_number(row_field(row, row->width - 1));
    return labels->row.is_indented && !row->is_indented && row->count == row->width &&
           (strcmp(row_field(row, 0), "0") == 0 || ends_in_number);
}

bool labels_need_row_name(const struct labels *labels, const struct row *row,
                          bool is_between_spaces) {
    return labels_allow_row_name(labels, row) &&
           (has_name_from_r(labels, row) ||
            (is_between_spaces && has_index_from_pandas(labels, row)));
}
