/* What a header answers, before anything is decided about how it is stored or worded. */
#pragma once

#include "pattern/solved_game.h"
#include "write/format.h"

struct header_solution {
    const struct request *request;

    const struct table *table; /* under the pattern layout, only what the pattern needed */
    /* Under the other layouts, each value of --with by pile. */
    struct cells extras[VALUE_COUNT];

    struct pattern pattern; /* these two under the pattern layout */
    struct grundy_pattern grundy;
};

/* Refuses a --with that the game or the size rules out. */
bool solution_admit(const struct request *request, struct error *error);

/* The table need not be solved if the request needs none. Call solution_free in any case. */
bool solution_make(struct header_solution *solution, const struct request *request,
                   const struct table *table, const struct progress *progress, struct error *error);
void solution_free(struct header_solution *solution);

/* A value of --with. */
uint32_t solution_extra(const struct header_solution *solution, enum value value, uint32_t balls);

/* A hash of the game, the size, the options and the answers. Committed headers carry it, so it must
 * stay the same in every release. */
uint64_t solution_meaning(const struct header_solution *solution, const char *prefix);
