/* What the labels of a table say about the cells below them. */
#pragma once

#include "read/csv/labels.h"
#include "values/cells.h"
#include "values/summary.h"

/* The roles from ROLE_WIN on hold claims. */
enum role {
    ROLE_NOTE,
    ROLE_BALLS,
    ROLE_LIMIT,
    ROLE_WIN,     /* who wins under the limit that the row gives, as in the long shape */
    ROLE_GRID,    /* who wins under the limit that the label gives */
    ROLE_SUMMARY, /* a column of the summary */
    ROLE_OPENING, /* a value of the pile's opening, as in the piles shape */
    ROLE_COUNT
};

/* What a column is about. */
struct subject {
    uint64_t limit; /* under ROLE_GRID, and in a claim under ROLE_WIN too */
    enum role role;
    union {
        enum summary_column summary; /* under ROLE_SUMMARY */
        enum value value;            /* under ROLE_OPENING */
    };
};

/* Which roles a row of labels has. What some labels mean depends on the others: `win` beside
 * `limit` is the long shape, and `win` alone is a table by pile. */
struct label_roles {
    bool has[ROLE_COUNT]; /* by the role that each label would have alone */
    bool has_takes;       /* labels as --value take writes them */
    bool has_grid;
    size_t first_free; /* the column after the first that is empty, or whose claims have a name */
};
struct label_roles table_label_roles(const struct row *labels);
struct subject table_subject(const struct row *labels, const struct label_roles *roles,
                             size_t column);

/* Whether a label is the result of a formula that was typed into a free column, and not a limit.
 * That is a bare number from `first_free` on, with no limit one more or one less beside it. */
bool table_label_is_formula(const struct row *labels, const struct label_roles *roles,
                            size_t column);

extern const struct file_kind table_kind;

/* The message for labels that have no column of piles. */
extern const char table_lacks_balls[];
