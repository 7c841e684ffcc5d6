#include "pattern/oracle.h"

#include "base/number.h"
#include "solve/cells.h"

bool pattern_answers(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                     struct error *error) {
    if (pattern->method == NULL) {
        return FAIL(error, "this game has no proved pattern");
    }
    if (pattern->kind == PATTERN_NONE) {
        return FAIL(error, "this game has a period, but it was not proved within %s piles",
                    number_grouped(pattern->sought).text);
    }
    if (balls > pattern->last_pile && pattern->term_count == MAX_TERMS) {
        return FAIL(error,
                    "this game's %s has more than %s terms, and those answer the piles up to %s",
                    pattern_names[pattern->kind], number_grouped(MAX_TERMS).text,
                    number_grouped(pattern->last_pile).text);
    }
    if (balls > pattern->last_pile) {
        return FAIL(error, "the rule could overflow 64 bits past %s balls",
                    number_grouped(pattern->last_pile).text);
    }
    return limit <= pattern->widest_limit ||
           FAIL(error, "this game's period holds only for limits up to %s",
                number_grouped(pattern->widest_limit).text);
}

bool oracle_open(struct oracle *oracle, struct game *game, uint64_t balls, uint64_t limit,
                 const struct progress *progress, struct error *error) {
    struct pattern *const pattern = &oracle->pattern;
    oracle->balls = balls;
    oracle->limit = min_u64(limit, balls);
    if (balls > MAX_STORED_BALLS) {
        const struct effort effort = {balls, held_to(balls / SEARCHED_SHARE, MAX_PERIOD_PILES)};
        if (!pattern_prove(pattern, game, effort, progress, error)) {
            return false;
        }
        if (pattern_answers(pattern, balls, oracle->limit, error)) {
            return true;
        }
    }
    if (balls > MAX_BALLS) {
        const bool reaches_further = balls > pattern->last_pile && pattern->last_pile > MAX_BALLS;
        error_append(error,
                     reaches_further
                         ? "; ask about a smaller pile"
                         : ", and a table stops at 1,000,000,000 balls; ask about a smaller pile");
        return false;
    }
    oracle->table = &pattern->table;
    return table_solve(&pattern->table, game, (uint32_t)balls, progress, error);
}

void oracle_free(struct oracle *oracle) {
    pattern_free(&oracle->pattern);
}

bool oracle_wins(const struct oracle *oracle) {
    return oracle->table != NULL
               ? table_wins(oracle->table, (uint32_t)oracle->balls, (uint32_t)oracle->limit)
               : pattern_wins(&oracle->pattern, oracle->balls, oracle->limit);
}

uint64_t oracle_next_take(const struct oracle *oracle, uint64_t previous) {
    if (oracle->table == NULL) {
        return pattern_next_take(&oracle->pattern, oracle->balls, oracle->limit, previous);
    }
    const uint32_t balls = (uint32_t)oracle->balls;
    const uint32_t limit = (uint32_t)oracle->limit;
    return previous == 0 ? table_winning_take(oracle->table, balls, limit)
                         : table_next_winning_take(oracle->table, balls, limit, (uint32_t)previous);
}
