/* To sort a whole sheet moves its labels down among the rows. The search has refused the rows of
 * numbers above them. Two kinds of row are left, which are data only if they fit the labels: a row
 * of numbers that starts like a title, and the row right above the labels, however many words it
 * has. */
#include "read/csv/rows_above.h"

/* The commas of a set, as in `The game {1, 3, 4}`, part no cells. */
static bool opens_set(const struct row *row) {
    const char *const brace = strrchr(row_field(row, 0), '{');
    return brace != NULL && strchr(brace, '}') == NULL;
}

static bool admit_row(const struct attempt *found, struct row *row, bool is_last,
                      struct error *error) {
    const bool shows_numbers = row_is_mostly_numbers(row); /* even with its comment */
    if (sorting_sort_row(&found->labels, row).may_be_struck_out) {
        return true;
    }
    const bool is_numbers = row_is_mostly_numbers(row);
    const bool may_be_sorted =
        is_last && found->has_columns && row->flaw == NULL && !row_is_comment(row);
    if (!(is_numbers || may_be_sorted) || opens_set(row) ||
        !sorting_fits_exactly(&found->labels, row)) {
        return true;
    }
    return FAIL(error, "%s",
                shows_numbers
                    ? numbers_above_labels
                    : "this row fits the labels below it, as if a sort had moved them down; "
                      "move the labels to the top.\nIf it is a title, start it with '#'.");
}

bool rows_above_admit(const struct attempt *found, struct head *head, uint64_t *line,
                      struct error *error) {
    const uint64_t end = found->labels.row.line;
    struct row_parser parser;
    row_parser_start(&parser, found->delimiter);
    head->next_line = 1;
    bool ok = true;
    while (ok && head->next_line < end) {
        *line = head->next_line;
        ok = row_parser_next(&parser, head, NULL, error) &&
             admit_row(found, &parser.row, head->next_line == end, error);
    }
    row_parser_free(&parser);
    return ok;
}
