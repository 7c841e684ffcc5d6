/* The words for a demand of a condition, such as "be a prime" or "be 1, 2 or 5". */
#pragma once

#include "words/demand.h"

/* One demand, or several that differ only in the amount that they must, or must not, equal. */
struct clause {
    struct demand demand; /* the first */
    struct amount *amounts;
    size_t count;
    size_t capacity;
};

/* Whether the clause is a denial that has no positive wording, as "at least" and "odd" are. */
bool clause_forbids(const struct clause *clause);

/* Prints what follows "A take must". It has no "not", which a reader could carry on to the next. */
void clause_print(struct sink *sink, const struct clause *clause);

/* Prints what follows "A take may not", for a clause that forbids. */
void clause_print_forbidden(struct sink *sink, const struct clause *clause);
