/* People line columns up with several tabs, and leave commas without quotes. A row's cells then
 * stand under the wrong labels. In a file that defines a game, the rule has two parts.
 *
 * Tabs that only line up are read. A row with one filled cell for each label is read in that order,
 * unless its cells as they stand, or after a row name from R, would give other numbers for its
 * data. Labels that end in a tab come from a spreadsheet, and their rows stay as they stand.
 *
 * Any other row is refused if a slip could have put another number in the place of its data. The
 * sign of that is a spare number, which is one in a column of notes or under no label, but not in
 * an index. Each admit function below is one kind of slip.
 *
 * Between spaces, spacing.c has a rule of its own. A table is not rearranged, and of these checks
 * it gets only the one for a number past the labels, as does a file between spaces. */
#include "read/csv/slips.h"

#include "base/memory.h"

#define ONE_TAB "leave one tab between cells"

const char slips_tab_advice[] =
    "If tabs only line the columns up, they may be the cause; " ONE_TAB ", in the labels too.";

static bool is_filled(const struct row *row, size_t column) {
    return *row_field(row, column) != '\0';
}

static bool is_data(const struct labels *labels, size_t column) {
    return column < labels->row.count && labels->is_data[column];
}

static bool may_be_lined_up(const struct labels *labels) {
    return labels->row.delimiter == '\t' && labels->row.width == labels->row.count &&
           !labels->kind->is_table;
}

/* The first filled cell from `column` on, or else the row's count. */
static size_t skip_empty_cells(const struct row *row, size_t column) {
    while (column < row->count && !is_filled(row, column)) {
        column++;
    }
    return (size_t)min_u64(column, row->count);
}

/* An index keeps its place, since its label is empty. */
static size_t count_index(const struct labels *labels) {
    return labels_is_index(labels, 0) ? 1 : 0;
}

size_t slips_find_in_order(const struct labels *labels, const struct row *row, size_t column) {
    if (!may_be_lined_up(labels)) {
        return column;
    }
    size_t cell = skip_empty_cells(row, count_index(labels));
    for (size_t label = count_index(labels); label < column; label++) {
        cell = is_filled(&labels->row, label) ? skip_empty_cells(row, cell + 1) : cell;
    }
    return cell;
}

static bool could_start_comment(const char *text) {
    return is_digit(*text) ? strchr(text, '#') != NULL : *text == '#' && text[1] == ' ';
}

/* Gives each label the next filled cell of the row, and returns whether they come out even. The
 * parts of a comment left of the data, which was not cut off, may not make up the count. */
static bool place_in_order(const struct labels *labels, const struct row *row,
                           struct field *placed) {
    size_t cell = skip_empty_cells(row, count_index(labels));
    const size_t last_data = labels_data_end(labels) - 1;
    placed[0] = row->fields[0];
    for (size_t label = count_index(labels); label < labels->row.count; label++) {
        if (!is_filled(&labels->row, label)) {
            placed[label] = (struct field){.start = row->text.length - 1};
        } else if (cell < row->count && (cell == 0 || label >= last_data ||
                                         !could_start_comment(row_field(row, cell)))) {
            placed[label] = row->fields[cell];
            cell = skip_empty_cells(row, cell + 1);
        } else {
            return false;
        }
    }
    return cell == row->count;
}

static bool is_number_after_any_plus(const char *text) {
    return field_is_number(text + (*text == '+'));
}

static bool has_numbers(const struct labels *labels, const struct row *row, size_t shift) {
    return labels_all_data_pass(labels, row, shift, is_number_after_any_plus);
}

static bool has_other_numbers(const struct labels *labels, const struct row *row, size_t shift,
                              const struct row *placed) {
    size_t column = 0;
    while (column < labels->row.count &&
           (!labels->is_data[column] ||
            strcmp(row_field(row, column + shift), row_field(placed, column)) == 0)) {
        column++;
    }
    return column < labels->row.count && has_numbers(labels, row, shift);
}

/* Tabs right in front of a comment line it up, and are no sign of a row name. */
static bool may_have_row_name(const struct labels *labels, const struct row *row) {
    const bool ends_in_padding =
        row->has_comment && row->count < row->width && !row->fields[row->width - 1].is_indented;
    return labels_allow_row_name(labels, row) && !ends_in_padding;
}

bool slips_line_up(const struct labels *labels, struct row *row) {
    const size_t width = labels->row.width;
    const bool may_have_padding = labels->row.has_gap || row->width > width;
    if (!may_have_padding || !may_be_lined_up(labels) || row->count == 0) {
        return false;
    }
    const struct row placed = {
        .width = width, .count = width, .text = row->text, .fields = row_make_room(row, width)};
    if (!place_in_order(labels, row, placed.fields) || !has_numbers(labels, &placed, 0) ||
        has_other_numbers(labels, row, 0, &placed) ||
        (may_have_row_name(labels, row) && has_other_numbers(labels, row, 1, &placed))) {
        return false;
    }
    memmove(row->fields, placed.fields, width * sizeof *row->fields);
    row->width = width;
    row->count = width;
    return true;
}

bool slips_is_number(const struct labels *labels, const char *text) {
    if (!is_digit(*text) || labels->kind->is_table || strchr(text, '#') == NULL) {
        return field_is_number(text);
    }
    char *const start = memory_copy_start(text, length_before(text, "#"));
    const bool is_number = field_is_number(start);
    free(start);
    return is_number;
}

bool slips_have_spare_number(const struct labels *labels, const struct row *row, size_t first,
                             size_t end) {
    for (size_t column = first; column < end && column < row->count; column++) {
        if (!is_data(labels, column) && !labels_is_index(labels, column) &&
            slips_is_number(labels, row_field(row, column))) {
            return true;
        }
    }
    return false;
}

/* The result of a formula in a table has not slipped, since it has a column of its own: the row of
 * labels has an empty field for it, or the row has one in front of it. */
size_t slips_find_number_past_labels(const struct labels *labels, const struct row *row) {
    for (size_t column = labels->row.count; column < row->count; column++) {
        const bool has_own_column =
            column < labels->row.width || !is_filled(row, labels->row.count);
        if (field_is_plain_number(row_field(row, column)) &&
            !(labels->kind->is_table && has_own_column)) {
            return column;
        }
    }
    return row->count;
}

bool slips_admit_past_labels(const struct labels *labels, const struct row *row,
                             struct error *error) {
    const size_t column = slips_find_number_past_labels(labels, row);
    return column == row->count ||
           FAIL(error,
                "the number '%s' has no label above it; label its column, or remove a delimiter "
                "that splits a number",
                error_excerpt(row_field(row, column)).text);
}

/* The empty cell that starts a row of Markdown, or an index of numbers, holds no delimiter. */
static bool has_note_left_of_data(const struct labels *labels, const struct row *row) {
    const bool has_plain_index =
        labels_is_index(labels, 0) && (!is_filled(row, 0) || field_is_number(row_field(row, 0)));
    size_t column = has_plain_index ? 1 : 0;
    while (is_data(labels, column)) {
        column++;
    }
    return column < labels_data_end(labels);
}

/* A delimiter too many in or after a note pushes the data to the right, as the comma in
 * `odd, prime,7,3,y` does under `name,cost,take,note`. */
static bool admit_split_note(const struct labels *labels, const struct row *row,
                             struct error *error) {
    if (row->width <= labels->row.width || !has_note_left_of_data(labels, row) ||
        !slips_have_spare_number(labels, row, labels_first_data(labels), row->count)) {
        return true;
    }
    error_set(error, "this row has more cells than the row of labels, so its numbers may stand "
                     "under the wrong ones; ");
    if (row->delimiter == '\t') {
        error_append(error, ONE_TAB " and no tabs after the last, or label each column");
    } else {
        error_append(error, "put quotes around a cell that holds '%s', or label each column",
                     error_excerpt((const char[]){row->delimiter, '\0'}).text);
    }
    return false;
}

/* Whether three digits follow a cell of data, with no quote between them. */
static bool could_be_thousands(const struct labels *labels, const struct row *row, size_t column) {
    const char *const text = row_field(row, column);
    return is_data(labels, column - 1) && is_filled(row, column - 1) && is_digit(*text) &&
           strspn(text, "0123456789") == 3 && !row->fields[column - 1].is_quoted &&
           !row->fields[column].is_quoted;
}

/* A comma between thousands leaves only the start of a number, as in `1,500,large` under
 * `take,note`. Without a cell too many, only 000 is a sign of that. */
static bool admit_split_number(const struct labels *labels, const struct row *row,
                               struct error *error) {
    for (size_t column = 1; row->delimiter == ',' && column < row->count; column++) {
        const char *const text = row_field(row, column);
        const bool is_zeros = starts_with(text, "000");
        if ((is_zeros || row->width > labels->row.width) &&
            could_be_thousands(labels, row, column)) {
            return FAIL(error,
                        "'%s,%s' could be one number or two cells; write the number without its "
                        "comma, or %s",
                        error_excerpt(row_field(row, column - 1)).text, error_excerpt(text).text,
                        is_zeros ? "put quotes around the second cell"
                                 : "give every cell of the row a label");
        }
    }
    return true;
}

/* Whether a cell left of `end` is empty, though it has a label. */
static bool lacks_cell(const struct labels *labels, const struct row *row, size_t end) {
    size_t column = 0;
    while (column < end && (is_filled(row, column) || !is_filled(&labels->row, column))) {
        column++;
    }
    return column < end;
}

/* A cell under an empty label, between two labels, shows that the row has other tabs than they
 * have. A long note needs fewer, which pulls the data to the left, as `small_handful`, 1 and 5 are
 * under `name`, an empty label, `take` and `cost`. Right of the data, such a cell counts only if a
 * tab too many could have pushed it there, which leaves an empty cell left of the data. */
static bool admit_unlabelled_cell(const struct labels *labels, const struct row *row,
                                  struct error *error) {
    if (row->delimiter != '\t' || !labels->row.has_gap) {
        return true;
    }
    const size_t cells = (size_t)min_u64(row->count, labels->row.count);
    size_t column = skip_empty_cells(&labels->row, 0);
    while (column < cells && (is_filled(&labels->row, column) || !is_filled(row, column))) {
        column++;
    }
    if (column >= cells) {
        return true;
    }
    const size_t end = labels_data_end(labels);
    const bool may_have_slipped = column < end
                                      ? slips_have_spare_number(labels, row, column, end)
                                      : is_filled(row, end - 1) && lacks_cell(labels, row, end) &&
                                            slips_have_spare_number(labels, row, end, column + 1);
    return !may_have_slipped ||
           FAIL(error,
                "'%s' has no label above it, so tabs that only line the columns up may have put "
                "this row's numbers under the wrong labels; " ONE_TAB
                ", in the labels too, or label that column",
                error_excerpt(row_field(row, column)).text);
}

static bool ends_in_spaced_number(const struct labels *labels, const char *text) {
    for (const char *at = text; (at = strstr(at, "  ")) != NULL;) {
        at += strspn(at, " ");
        if (slips_is_number(labels, at)) {
            return true;
        }
    }
    return false;
}

/* `unexpand` leaves spaces where a gap reaches no tab stop, so that a number joins the note on its
 * left, and the data is pulled to the left. */
static bool admit_spaces_for_tab(const struct labels *labels, const struct row *row,
                                 struct error *error) {
    if (row->delimiter != '\t' || row->width >= labels->row.width) {
        return true;
    }
    const size_t end = (size_t)min_u64(row->count, labels_data_end(labels));
    for (size_t column = 0; column < end; column++) {
        if (!labels->is_data[column] && ends_in_spaced_number(labels, row_field(row, column))) {
            return FAIL(error,
                        "'%s' could be one cell or two, since spaces and tabs may both line the "
                        "columns up; " ONE_TAB ", and only single spaces inside a cell",
                        error_excerpt(row_field(row, column)).text);
        }
    }
    return true;
}

bool slips_admit(const struct labels *labels, const struct row *row, struct error *error) {
    if (labels->kind->is_table || row->delimiter == ' ') {
        return true;
    }
    return admit_split_number(labels, row, error) && admit_split_note(labels, row, error) &&
           admit_unlabelled_cell(labels, row, error) && admit_spaces_for_tab(labels, row, error);
}

bool slips_has_number(const struct labels *labels, const struct row *row) {
    size_t column = 0;
    while (column < row->count && !slips_is_number(labels, row_field(row, column))) {
        column++;
    }
    return column < row->count;
}

bool slips_could_hide_data(const struct labels *labels, const struct row *row) {
    return !labels->kind->is_table && (row->width < labels->row.width || row->delimiter == '\t') &&
           slips_has_number(labels, row);
}

bool slips_could_hide_row(const struct labels *labels, const struct row *row) {
    return !labels->kind->is_table &&
           (row->width != labels->row.width || slips_suspect_tabs(labels, row)) &&
           slips_has_number(labels, row);
}
