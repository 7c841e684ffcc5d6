/* The answer of `sum`, in words and as JSON. */
#pragma once

#include "pattern/grundy_pattern.h"
#include "read/pile_list.h"
#include "values/sum_rule.h"

struct sum_query {
    struct game *game;
    const struct progress *progress;
    struct pile_list piles; /* each with its limit, given or not */
    uint64_t *values;
    struct sum_total total;
    uint64_t largest_pile;
    uint64_t largest_limit;
    bool has_given_limit;
    struct grundy_pattern grundy;
};

static inline uint64_t pile_usable_limit(struct pile pile) {
    return min_u64(pile.limit, pile.balls);
}

/* One pile can cost as much as its limit, so for a report of progress it counts as many steps. */
enum { STEPS_PER_PILE = 4096 };

void sum_query_print_text(struct sink *sink, struct sum_query *sum, uint32_t width);
void sum_query_print_json(struct sink *sink, struct sum_query *sum);
