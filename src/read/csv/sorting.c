#include "read/csv/sorting.h"

#include <strings.h>

#include "base/number.h"
#include "read/csv/comment.h"
#include "read/csv/slips.h"

static const char *without_hash(const char *text) {
    while (*text == '#' || *text == ' ') {
        text++;
    }
    return text;
}

/* Joining two files repeats the labels. R leaves out the empty one above its row names, but a row
 * with all its values is not such a repeat: it has a note that happens to spell a label. */
static bool repeats_labels(const struct labels *labels, const struct row *row) {
    const size_t skip = *row_field(&labels->row, 0) == '\0' && *row_field(row, 0) != '\0';
    for (size_t i = skip; i < labels->row.count; i++) {
        if (strcasecmp(without_hash(row_field(row, i - skip)),
                       without_hash(row_field(&labels->row, i))) != 0) {
            return false;
        }
    }
    return skip == 0 || !labels_fit(labels, row, 0);
}

/* Markdown and the shells of databases rule the labels off with dashes. A lone dash in a cell may
 * stand for a missing value, so it does not count. */
static bool underlines_labels(const struct labels *labels, const struct row *row) {
    bool underlines = row->number == labels->row.number + 1;
    for (size_t i = 0; underlines && i < row->count; i++) {
        const char *const text = row_field(row, i);
        underlines = text[strspn(text, "-:+| ")] == '\0' && strcmp(text, "-") != 0 &&
                     (*text == '\0' || *text == '|' || strchr(text, '-') != NULL);
    }
    return underlines;
}

static bool has_slipped_number(const struct labels *labels, const struct row *row) {
    return slips_find_number_past_labels(labels, row) < row->count;
}

static bool could_read_number(const char *text) {
    uint64_t number = 0;
    struct error ignored;
    return is_digit(*text) && number_parse(text, NUMBER_SAVED, NUMBER_MAX, &number, &ignored);
}

bool sorting_fits_exactly(const struct labels *labels, const struct row *row) {
    const bool has_data = labels->kind->is_table
                              ? labels->kind->has_all_cells(labels, row)
                              : labels_all_data_pass(labels, row, 0, could_read_number);
    return has_data && !has_slipped_number(labels, row);
}

static bool has_only_notes(const struct labels *labels, const struct row *row) {
    for (size_t i = 0; i < row->count && i < labels->row.count; i++) {
        if (labels->is_data[i] && *row_field(row, i) != '\0') {
            return false;
        }
    }
    return !has_slipped_number(labels, row);
}

/* A spreadsheet puts ### in a cell that is too narrow, and #N/A, #REF! or the like, in its own
 * language, in one that it cannot work out. These are lost data and not comments. The names are all
 * in capitals. One with no mark at its end counts only beside other cells, so #TODO is
 * a comment. */
static bool starts_with_failed_cell(const struct row *row) {
    const char *const name = row->text.bytes + row->fields[0].start + 1; /* after the "#" */
    if (name[strspn(name, "#")] == '\0') {
        return *name != '\0';
    }
    if (is_digit(*name) || name[strcspn(name, " abcdefghijklmnopqrstuvwxyz")] != '\0') {
        return false;
    }
    const char last = name[strlen(name) - 1];
    return last == '!' || last == '?' || strchr(name, '/') != NULL || strcmp(name, "NV") == 0 ||
           (is_letter(*name) && field_looks_like_number(row_field(row, 1)));
}

bool sorting_is_failed_cell(const struct row *row) {
    const char *const text = row_field(row, 0);
    return *text == '#' && text[strspn(text, "#")] != '\0' && starts_with_failed_cell(row);
}

static enum row_sort find_sort(const struct labels *labels, const struct row *row) {
    if (row->count == 0 ||
        (!labels->is_implied && (repeats_labels(labels, row) || underlines_labels(labels, row)))) {
        return ROW_FILLER;
    }
    if (has_only_notes(labels, row)) {
        return row_is_comment(row) ? ROW_FILLER : ROW_NOTES;
    }
    if (!row_is_comment(row) || starts_with_failed_cell(row)) {
        return ROW_DATA;
    }
    return labels_fit(labels, row, 0) ? ROW_HASHED : ROW_FILLER;
}

/* Whether a seeming comment may be a row with a name such as #1, whose cells have slipped. */
static bool may_be_slipped_row(const struct labels *labels, const struct row *row) {
    return row_is_comment(row) && row_field(row, 0)[1] != ' ' && !labels->is_data[0] &&
           slips_could_hide_row(labels, row);
}

struct sorted_row sorting_sort_row(const struct labels *labels, struct row *row) {
    const bool was_comment = row_is_comment(row) && comment_has_begun(labels, row, 0) &&
                             find_sort(labels, row) == ROW_FILLER;
    const bool allowed_row_name = labels_allow_row_name(labels, row);
    const enum comment comment = comment_cut(labels, row);
    struct sorted_row sorted = {
        .allows_row_name = allowed_row_name || labels_allow_row_name(labels, row),
        .has_field_past_labels =
            row->count > labels->row.count || (allowed_row_name && comment == COMMENT_OR_NOTE),
    };
    sorted.was_lined_up = slips_line_up(labels, row);
    sorted.sort = find_sort(labels, row);
    sorted.may_be_struck_out = was_comment && sorted.sort != ROW_FILLER;
    if (sorted.sort == ROW_FILLER && may_be_slipped_row(labels, row)) {
        sorted.sort = ROW_HASHED;
        sorted.may_be_struck_out = true;
    }
    return sorted;
}
