#include "pattern/position.h"

#include "base/number.h"

/* Up to this pile, a table is as quick as a pattern. */
enum { SMALL_PILE = 20000 };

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

bool position_solve(struct position *position, struct game *game, uint64_t balls, uint64_t limit,
                    const struct progress *progress, struct error *error) {
    struct pattern *const pattern = &position->pattern;
    position->balls = balls;
    position->limit = min_u64(limit, balls);
    if (balls > SMALL_PILE) {
        const struct effort effort = {balls, held_to(balls / SEARCHED_SHARE, MAX_PERIOD_PILES),
                                      MAX_TERMS};
        if (!pattern_prove(pattern, game, effort, progress, error)) {
            return false;
        }
        if (pattern_answers(pattern, balls, position->limit, error)) {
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
    return position_solve_by_table(position, game, (uint32_t)balls, limit, progress, error);
}

bool position_solve_by_table(struct position *position, struct game *game, uint32_t balls,
                             uint64_t limit, const struct progress *progress, struct error *error) {
    position->balls = balls;
    position->limit = min_u64(limit, balls);
    position->table = &position->pattern.table;
    return table_solve(&position->pattern.table, game, balls, progress, error);
}

void position_free(struct position *position) {
    pattern_free(&position->pattern);
}

bool position_wins(const struct position *position) {
    return position->table != NULL
               ? table_wins(position->table, (uint32_t)position->balls, (uint32_t)position->limit)
               : pattern_wins(&position->pattern, position->balls, position->limit);
}

uint64_t position_next_take(const struct position *position, uint64_t previous) {
    if (position->table == NULL) {
        return pattern_next_take(&position->pattern, position->balls, position->limit, previous);
    }
    const uint32_t balls = (uint32_t)position->balls;
    const uint32_t limit = (uint32_t)position->limit;
    return previous == 0
               ? table_winning_take(position->table, balls, limit)
               : table_next_winning_take(position->table, balls, limit, (uint32_t)previous);
}
