/* The answer of `query`, in words and as JSON. */
#pragma once

#include "pattern/openings.h"
#include "pattern/solved_game.h"
#include "values/analysis.h"

struct query {
    const struct game *game;
    struct solved_game solved;
    uint64_t balls;
    uint64_t limit; /* held to the pile */
    uint64_t given_limit;
    bool is_opening;
    const struct analysis *analysis; /* or NULL; if there is one, the table ends at the pile */
    const struct openings *openings; /* the pattern that gives the reason, or NULL for no reason */
};

static inline bool query_wins(const struct query *query) {
    return solved_game_wins(query->solved, query->balls, query->limit);
}

static inline uint64_t query_next_take(const struct query *query, uint64_t previous) {
    return solved_game_next_take(query->solved, query->balls, query->limit, previous);
}

void query_print_text(struct sink *sink, const struct query *query, uint32_t width);
void query_print_json(struct sink *sink, const struct query *query);
