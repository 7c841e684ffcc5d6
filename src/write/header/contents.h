/* What a header holds, before any of it is printed: its names, and its lookups. A lookup is a list
 * of numbers that the header's functions read by an index, and it becomes one or more C arrays. */
#pragma once

#include "pack/chain.h"
#include "write/header/solution.h"

enum { MAX_DATA_BYTES = 16 * 1024 * 1024 };

enum lookup_kind {
    LOOKUP_SMALLEST, /* by pile: the smallest winning take */
    LOOKUP_ALLOWED,  /* by take, if the allowed takes are too scattered for a few comparisons */
    LOOKUP_LIMIT,    /* by take, for a listed rule */
    LOOKUP_GRID,     /* by pile and limit: who wins */
    LOOKUP_TERMS,    /* of a base or a ladder */
    LOOKUP_GRUNDY,   /* these two by pile, for --with */
    LOOKUP_TURNS,
    LOOKUP_FIRST, /* by pile: the smallest legal take, if a condition makes it vary */
    LOOKUP_COUNT
};

/* What the header calls a lookup and its index, and what its comment says. */
struct lookup_words {
    const char *name;
    const char *index;
    const char *meaning;
    const char *entry; /* what its function returns, or NULL if it has no function */
};
extern const struct lookup_words lookup_words[LOOKUP_COUNT];

struct lookup {
    const struct storage *storage; /* NULL if the header does not need this lookup */
    struct chain chain;
    uint32_t *owned;     /* the numbers, unless they belong to the solver */
    uint32_t count;      /* of the numbers */
    uint32_t row_length; /* of a grid */
    bool repeats;        /* its piles are only those before a period repeats */
};

/* How the numbers of a lookup become arrays. */
struct storage {
    /* Makes a lookup's chain. The values must outlive it. */
    struct chain (*store)(const uint32_t *values, uint32_t count, const struct progress *progress);

    /* Prints a line of comment above an array. NULL if there is nothing to say. */
    void (*describe)(struct sink *sink, const struct stage *stage, bool is_first);

    /* Prints what stands between an array's braces, with a line end in front of each line. */
    void (*print_entries)(struct sink *sink, const struct lookup *lookup,
                          const struct stage *stage);
};

struct contents {
    const struct request *request;
    const struct header_solution *solution;
    const struct progress *progress; /* for the packer */
    char *prefix;
    char *macro_prefix; /* the same in upper case */
    struct lookup lookups[LOOKUP_COUNT];
    /* Without LOOKUP_FIRST, the smallest legal take of every pile from `first_movable` on. No
     * smaller pile has a move. */
    uint32_t first_take;
    uint32_t first_movable;

    uint64_t bytes;   /* of all the arrays */
    uint64_t meaning; /* header.c sets these two */
    uint64_t id;
};

/* The solution must outlive the contents. Call contents_free in any case. */
bool contents_make(struct contents *contents, const struct header_solution *solution,
                   const struct progress *progress, struct error *error);
void contents_free(struct contents *contents);

static inline bool contents_has(const struct contents *contents, enum lookup_kind kind) {
    return contents->lookups[kind].storage != NULL;
}

/* For the layouts. Adds a lookup of one or more values, which the contents then own. */
void contents_adopt(struct contents *contents, enum lookup_kind kind, const struct storage *storage,
                    uint32_t *values, uint32_t count);

/* For the layouts. Adds the lookups by take that the game needs. */
void contents_add_by_take(struct contents *contents, const struct storage *storage);

/* For the layouts. Adds those, the table's smallest winning and legal takes, and the values of
 * --with. */
void contents_add_table(struct contents *contents, const struct storage *storage);

/* Whether the header needs LOOKUP_ALLOWED, and the last index of the lookups by take. If the
 * takes end in an open range, that is its first take. */
bool contents_lists_takes(const struct request *request);
uint32_t contents_last_take(const struct request *request);
