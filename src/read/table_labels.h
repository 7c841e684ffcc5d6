/* What the labels of a table say about the cells below them. */
#ifndef BALLTAB_READ_TABLE_LABELS_H
#define BALLTAB_READ_TABLE_LABELS_H

#include "read/labels.h"
#include "solve/cells.h"
#include "solve/summary.h"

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

/* What a row of labels holds as a whole. Some labels mean one thing or another by their company. */
struct company {
    bool has[ROLE_COUNT]; /* by the role that each label would have alone */
    bool has_takes;       /* labels as --value take writes them */
    bool has_grid;
};
struct company table_company(const struct row *labels);
struct subject table_subject(const struct row *labels, const struct company *company,
                             size_t column);

extern const struct file_kind table_kind;

/* The message for labels that have no column of piles. */
extern const char table_lacks_balls[];

#endif
