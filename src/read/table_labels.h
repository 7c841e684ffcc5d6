/* What the labels of a table say about the cells below them. */
#pragma once

#include "read/csv/labels.h"
#include "values/cells.h"
#include "values/summary.h"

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
    uint64_t limit; /* that of the label or of a claim under ROLE_WIN, and otherwise 0 */
    enum role role;
    bool stands_apart; /* a bare limit that could as well be a formula in a free column */
    union {
        enum summary_column summary; /* under ROLE_SUMMARY */
        enum value value;            /* under ROLE_OPENING */
    };
};

/* Whether the cells of such a column claim something about the game. */
static inline bool role_has_claims(enum role role) {
    return role >= ROLE_WIN;
}

/* A triangle has no cell where the limit is larger than the pile. */
static inline bool subject_may_be_empty(struct subject subject, uint64_t balls) {
    return subject.role == ROLE_GRID && subject.limit > balls;
}

/* Whether a label is a number and nothing else. That is a limit, or else the result of a formula
 * that was typed into a free column, and only the cells below it can tell which. */
bool table_label_is_bare(const char *label);

/* Whether a label means something in one of the shapes. */
bool table_label_is_known(const char *label);

/* Whether a cell says win or lose, in any of the ways that a table may. */
bool table_cell_is_verdict(const char *text);

/* Returns the subject of each column, for the caller to free. The columns that `is_formula` marks
 * are notes. If it is NULL, none is marked. */
struct subject *table_subjects(const struct row *labels, const bool *is_formula);

extern const struct file_kind table_kind;

/* The messages for labels that have no column of piles, and for a row of limits below the
 * labels. */
extern const char table_lacks_balls[];
extern const char table_is_pivot[];
