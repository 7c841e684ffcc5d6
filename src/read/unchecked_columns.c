#include "read/unchecked_columns.h"

#include <inttypes.h>

#include "base/text.h"
#include "read/limit_places.h"

static bool admit_labels(const struct reader *reader, struct error *error) {
    const struct row *const labels = &reader->labels.row;
    struct row visible = row_copy_visible(labels);
    size_t column = 0;
    while (column < labels->count && (table_label_is_known(row_field(labels, column)) ||
                                      !table_label_is_known(row_field(&visible, column)))) {
        column++;
    }
    row_free(&visible);
    if (column == labels->count) {
        return true;
    }
    error_set(error, "the label '%s' holds an invisible character; type the label again",
              error_excerpt(row_field(labels, column)).text);
    return reader_fail_at_line(reader, labels->line, error);
}

static size_t find_after_limits(const struct row *labels, const struct subject *subjects) {
    size_t column = labels->count;
    while (column > 0 && subjects[column - 1].role != ROLE_GRID) {
        column--;
    }
    return *text_skip_invisible(row_field(labels, column)) == '\0' ? column : 0;
}

bool unchecked_columns_start(struct unchecked_columns *columns, const struct reader *reader,
                             const struct subject *subjects, struct error *error) {
    columns->subjects = subjects;
    columns->places = limit_places_find(&reader->labels.row, subjects);
    columns->width = reader->labels.row.count;
    columns->has_value = memory_zeroed(columns->width, sizeof *columns->has_value);
    columns->after_limits = find_after_limits(&reader->labels.row, subjects);
    return admit_labels(reader, error);
}

void unchecked_columns_free(struct unchecked_columns *columns) {
    free(columns->places);
    free(columns->has_value);
}

static bool is_note(const struct unchecked_columns *columns, const struct row *labels,
                    size_t column) {
    return column >= labels->count || columns->subjects[column].role == ROLE_NOTE;
}

static bool refuse_place(const struct reader *reader, size_t column, uint64_t limit,
                         struct error *error) {
    const char *const label = row_field(&reader->labels.row, column);
    if (*label != '\0') {
        error_set(error, "the column '%s'", error_excerpt(label).text);
    } else {
        error_set(error, "a column without a label");
    }
    error_append(error,
                 " stands where limit %" PRIu64 " belongs, and on line %" PRIu64
                 " it says who wins; label it limit_%" PRIu64
                 ", or if it is not a limit's, move it away from the limits",
                 limit, reader->row->line, limit);
    return reader_fail_at_line(reader, reader->labels.row.line, error);
}

bool unchecked_columns_watch(struct unchecked_columns *columns, const struct reader *reader,
                             struct error *error) {
    const struct row *const labels = &reader->labels.row;
    const struct row *const row = reader->row;
    if (row->count > columns->width) {
        columns->has_value = memory_resize(columns->has_value, row->count, sizeof(bool));
        memset(columns->has_value + columns->width, 0,
               (row->count - columns->width) * sizeof(bool));
        columns->width = row->count;
    }
    for (size_t i = 0; i < row->count; i++) {
        if (!is_note(columns, labels, i)) {
            continue;
        }
        const char *const text = row_field(row, i);
        if (i < labels->count && columns->places[i] != 0 && table_cell_is_verdict(text)) {
            return refuse_place(reader, i, columns->places[i], error);
        }
        if (i == columns->after_limits && i > 0 && *text != '\0') {
            columns->lead += table_cell_is_verdict(text) ? 1 : -1;
        }
        if (!columns->has_value[i] && *row_field(labels, i) == '\0') {
            columns->has_value[i] = table_kind.is_value(text);
        }
    }
    return true;
}

bool unchecked_columns_confirm(const struct unchecked_columns *columns, const struct reader *reader,
                               struct error *error) {
    if (columns->lead <= 0) {
        return true;
    }
    const struct subject *const last = &columns->subjects[columns->after_limits - 1];
    const bool falls = columns->after_limits > 1 && last[-1].role == ROLE_GRID &&
                       last[-1].limit > last->limit && last->limit > 1;
    error_set(error,
              "the column after limit %" PRIu64 " has no label, but says who wins; give it its "
              "limit's label, such as limit_%" PRIu64
              ", or put a word above it if it is not a limit's",
              last->limit, falls ? last->limit - 1 : last->limit + 1);
    return reader_fail_at_line(reader, reader->labels.row.line, error);
}

bool unchecked_columns_have(const struct unchecked_columns *columns, const struct row *labels,
                            size_t column) {
    return is_note(columns, labels, column) &&
           (*row_field(labels, column) != '\0' || columns->has_value[column]);
}
