/* The ways in which a header can store its answers. Each has a file of its own, and a row in the
 * table of layout.c. */
#pragma once

#include "write/header/contents.h"

struct layout {
    const char *name;

    /* Refuses, before the solve, a request that the layout cannot hold. It is NULL if that cannot
     * be known so early. */
    bool (*admit)(const struct request *request, struct error *error);

    /* Adds the layout's lookups to `contents`. */
    void (*fill)(struct contents *contents);
};

extern const struct layout flat_layout;
extern const struct layout packed_layout;
extern const struct layout grid_layout;
extern const struct layout pattern_layout;

enum { LAYOUT_COUNT = 4 };
extern const struct layout *const layouts[LAYOUT_COUNT];

const struct layout *layout_default(uint32_t balls);

/* What the layouts lend each other: one entry for each index, and a chain of small arrays. */
extern const struct storage flat_storage;
extern const struct storage packed_storage;

/* The `store` of flat_storage. */
struct chain flat_store(const uint32_t *values, uint32_t count, const struct progress *progress);

/* The `print_entries` of packed_storage, which sets the numbers in even columns. */
void packed_print_entries(struct sink *sink, const struct lookup *lookup,
                          const struct stage *stage);

/* The most bytes that the flat layout can need for this request. */
uint64_t flat_most_bytes(const struct request *request);

/* Refuses data that could be past the size limit, as reckoned before the solve. */
bool layout_admit_bytes(const struct request *request, uint64_t most_bytes, struct error *error);

/* Whether the ladder of a pattern layout has at most one term among the piles, as in nim. Like
 * "take 1 to k", that needs no data. */
bool pattern_layout_has_one_goal(const struct header_solution *solution);

/* The cycle by which a pile is folded before its smallest winning take is looked up. Its period is
 * 0 if no pile of the header is folded. */
struct cycle pattern_layout_cycle(const struct header_solution *solution);

/* The same for its Grundy value. */
struct cycle pattern_layout_grundy_cycle(const struct header_solution *solution);

/* The first step of the binary search through the terms. */
uint32_t pattern_layout_first_step(const struct header_solution *solution);

/* The most divisions and reads of the data that one lookup can need. */
uint32_t pattern_layout_steps(const struct contents *contents);
