/* The comment at the end of a row, in a file that defines a game. */
#pragma once

#include "read/csv/labels.h"

enum comment {
    NO_COMMENT,
    SURELY_COMMENT,
    COMMENT_OR_NOTE /* its cell could be a note such as #1, or an empty one */
};

/* Whether a comment starts in a cell from `first` on. The row may be unfinished. */
bool comment_has_begun(const struct labels *labels, const struct row *row, size_t first);

/* Leaves the row as it would be without its comment. Only its text keeps those words. */
enum comment comment_cut(const struct labels *labels, struct row *row);
