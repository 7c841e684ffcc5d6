#include "pattern/solved_game.h"

#include "base/number.h"

/* Up to this pile, a table is as quick as a pattern. */
enum { SMALL_PILE = 20000 };

static bool is_in_table(struct solved_game solved, uint64_t balls) {
    return solved.table->game != NULL && balls <= solved.table->balls;
}

bool solved_game_wins(struct solved_game solved, uint64_t balls, uint64_t limit) {
    return is_in_table(solved, balls) ? table_wins(solved.table, (uint32_t)balls, (uint32_t)limit)
                                      : pattern_wins(solved.pattern, balls, limit);
}

bool solved_game_opener_wins(struct solved_game solved, uint64_t balls) {
    return is_in_table(solved, balls)
               ? table_opening_wins(solved.table, (uint32_t)balls)
               : pattern_wins(solved.pattern, balls,
                              expr_wide_value(&solved.pattern->game->opening, 0, balls, balls));
}

uint64_t solved_game_next_take(struct solved_game solved, uint64_t balls, uint64_t limit,
                               uint64_t previous) {
    if (!is_in_table(solved, balls)) {
        return pattern_next_take(solved.pattern, balls, limit, previous);
    }
    return previous == 0 ? table_winning_take(solved.table, (uint32_t)balls, (uint32_t)limit)
                         : table_next_winning_take(solved.table, (uint32_t)balls, (uint32_t)limit,
                                                   (uint32_t)previous);
}

uint64_t solved_game_smallest_take(struct solved_game solved, uint64_t balls) {
    const uint64_t limit =
        is_in_table(solved, balls) ? balls : min_u64(balls, solved.pattern->widest_limit);
    return solved_game_next_take(solved, balls, limit, 0);
}

uint64_t solved_game_take_above(struct solved_game solved, uint64_t balls, uint64_t limit,
                                uint64_t above) {
    return is_in_table(solved, balls)
               ? takes_first_above(&solved.table->game->takes, (uint32_t)balls, (uint32_t)limit,
                                   (uint32_t)above)
               : pattern_take_above(solved.pattern, limit, above);
}

uint64_t solved_game_next_limit(struct solved_game solved, uint64_t balls, uint64_t take) {
    return is_in_table(solved, balls)
               ? game_next_limit(solved.table->game, (uint32_t)take, (uint32_t)(balls - take))
               : pattern_next_limit(solved.pattern, take, balls - take);
}

bool pattern_answers(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                     struct error *error) {
    if (pattern->kind == PATTERN_NONE && pattern->method != METHOD_PERIOD) {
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

bool solve_position(struct pattern *pattern, struct game *game, uint64_t balls, uint64_t limit,
                    const struct progress *progress, struct error *error) {
    if (balls > SMALL_PILE || !game_admits(game, (uint32_t)balls, error)) {
        const struct effort effort = {balls, held_to(balls / SEARCHED_SHARE, MAX_PERIOD_PILES),
                                      MAX_TERMS};
        pattern_prove(pattern, game, effort, progress);
        if (pattern_answers(pattern, balls, limit, error)) {
            return true;
        }
    }
    if (balls > MAX_BALLS) {
        if (balls <= pattern->last_pile || pattern->last_pile <= MAX_BALLS) {
            error_append(error, ", and a table stops at 1,000,000,000 balls");
        }
        error_append(error, "; ask about a smaller pile");
        return false;
    }
    return table_solve(&pattern->table, game, (uint32_t)balls, progress, error);
}
