/* To sort a whole sheet moves its labels down among the rows. The search has refused every row of
 * numbers above them. But a row of a takes file or rule file may be mostly words, and it shows
 * only in that it fits the labels right below it. */
#include "read/csv/rows_above.h"

/* The commas of a set, as in `The game {1, 3, 4}`, part no cells. */
static bool opens_set(const struct row *row) {
    const char *const brace = strrchr(row_field(row, 0), '{');
    return brace != NULL && strchr(brace, '}') == NULL;
}

static bool could_be_data(const struct attempt *found, const struct row *row, bool is_last) {
    const bool may_be_sorted =
        is_last && found->has_columns && !found->labels.kind->is_table && !row_is_comment(row);
    return may_be_sorted && row->flaw == NULL && !opens_set(row) &&
           labels_fit_exactly(&found->labels, row);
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
        ok = row_parser_next(&parser, head, NULL, error);
        if (ok && could_be_data(found, &parser.row, head->next_line == end)) {
            ok = FAIL(error, "this row fits the labels below it, as if a sort had moved them down; "
                             "move the labels to the top.\nIf it is a title, start it with '#'.");
        }
    }
    row_parser_free(&parser);
    return ok;
}
