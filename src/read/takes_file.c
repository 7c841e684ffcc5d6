/* Reads a takes file, which lists the allowed takes in one column. */
#include "read/game_files.h"

#include "base/number.h"
#include "read/csv/search.h"
#include "read/takes_notes.h"
#include "read/takes_titles.h"

static bool is_row_of_numbers(const struct row *row) {
    return row->count > 1 && field_is_plain_number(row_field(row, 0)) &&
           field_is_plain_number(row_field(row, 1));
}

static enum likeness judge(const struct row *row, const char **lack) {
    if (is_row_of_numbers(row)) {
        *lack = several_numbers;
    }
    return row_find_label(row, "take", 0) < row->count ? SURELY_LABELS : NOT_LABELS;
}

static void mark_data(const struct row *labels, bool *is_data) {
    is_data[row_find_label(labels, "take", 0)] = true;
}

/* Below the label `take`, "1 100" is one number with a space between its thousands. In a file with
 * no label it may as well be two numbers, unless it is in quotes or the second starts with 0. */
static bool admit_spaces(const struct reader *reader, struct error *error) {
    const char *const text = row_field(reader->row, 0);
    if (!reader->labels.is_implied || strpbrk(text, " \t") == NULL ||
        row_count_quotes(reader->row) > 0 || !field_looks_like_number(text)) {
        return true;
    }
    uint64_t take = 0;
    const bool is_one_number = number_parse(text, NUMBER_SAVED, NUMBER_MAX, &take, error);
    if (is_one_number && strstr(text, " 0") != NULL) {
        return true;
    }
    error_set(error, "'%s' ", error_excerpt(text).text);
    if (is_one_number) {
        error_append(error, "could be the one take %s, or several numbers",
                     number_grouped(take).text);
    } else {
        error_append(error, "is several numbers");
    }
    error_append(error, "; write one take a line, without spaces, or put a line of labels on top, "
                        "such as 'take' above one column or 'n take' above two");
    return reader_fail_at_line(reader, reader->row->line, error);
}

static bool add_take(struct take_list *takes, const struct reader *reader,
                     struct take_column *column, struct error *error) {
    uint32_t take = 0;
    if (!admit_spaces(reader, error) || !take_cell_read(reader, column, &take, error) ||
        !takes_notes_admit(reader, column->index, take, error)) {
        return false;
    }
    runs_add(&takes->runs, (struct take_run){take, take});
    return true;
}

static bool admit_limits(const struct reader *reader, struct error *error) {
    struct row labels = row_copy_visible(&reader->labels.row);
    const bool has_limits = row_find_label(&labels, "limit", 0) < labels.count;
    row_free(&labels);
    if (!has_limits) {
        return true;
    }
    error_set(error, "a takes file gives no limits, but this one has the column 'limit'; use "
                     "--rule-file to read it, or add --rule left for the takes alone");
    return reader_fail_at_line(reader, reader->labels.row.line, error);
}

static bool read_takes(struct take_list *takes, struct reader *reader, struct error *error) {
    struct takes_titles titles = takes_titles_find(reader);
    struct take_column column = {0};
    bool ok =
        reader_find_column(reader, "take", &column.index, error) && reader_next(reader, error);
    while (ok && reader->row != NULL) {
        takes_titles_watch(&titles, reader);
        ok = add_take(takes, reader, &column, error) && reader_next(reader, error);
    }
    if (ok && takes->runs.count == 0) {
        error_set(error, "there are no rows below the labels; list each allowed take");
        return reader_fail_at_line(reader, reader->labels.row.line, error);
    }
    runs_settle(&takes->runs);
    return ok && takes_titles_admit(&titles, reader, &takes->runs, error);
}

bool takes_file_read(struct take_list *takes, const struct input *input, bool has_rule,
                     struct error *error) {
    static const struct file_kind kind = {
        .judge = judge,
        .mark_data = mark_data,
        .is_value = field_looks_like_number,
        .wanted = "the label take, or with one take a line",
        .lone_label = "take",
        .most_rows = 10000000,
        .rows_advice = "list fewer takes, or name them in --takes",
    };
    struct reader reader;
    const bool ok = reader_open(&reader, input, &kind, error) &&
                    (has_rule || admit_limits(&reader, error)) &&
                    read_takes(takes, &reader, error) && reader_confirm(&reader, error);
    reader_free(&reader);
    return ok;
}
