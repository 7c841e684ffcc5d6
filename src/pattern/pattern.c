#include "pattern/pattern.h"

#include "base/vector.h"
#include "pattern/methods.h"

const char *const pattern_names[PATTERN_KINDS] = {"none", "period", "base", "ladder"};

static const struct method *const methods[METHOD_COUNT] = {[METHOD_REMAINDER] = &remainder_method,
                                                           [METHOD_PERIOD] = &period_method,
                                                           [METHOD_POWERS] = &powers_method,
                                                           [METHOD_BASE] = &base_method,
                                                           [METHOD_LADDER] = &ladder_method};

void pattern_prove(struct pattern *pattern, struct game *game, struct effort effort,
                   const struct progress *progress) {
    *pattern = (struct pattern){.game = game,
                                .takes = takes_fixed(&game->takes),
                                .last_pile = MAX_PILE,
                                .widest_limit = UINT64_MAX,
                                .largest_take = MAX_PILE};
    if (pattern->takes == NULL || takes_condition(&game->takes) != NULL) {
        return; /* no argument covers a condition, of whose takes only the first are ever known */
    }
    for (enum pattern_method method = METHOD_REMAINDER; method < METHOD_COUNT; method++) {
        if (methods[method]->suits(game)) {
            pattern->method = method;
            memory_name_work("seeking this game's pattern");
            methods[method]->prove(pattern, effort, progress);
            memory_name_work(NULL);
            return;
        }
    }
}

void pattern_free(struct pattern *pattern) {
    free(pattern->terms);
    table_free(&pattern->table);
    *pattern = (struct pattern){0};
}

uint64_t pattern_next_take(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                           uint64_t previous) {
    return methods[pattern->method]->next_take(pattern, balls, limit, previous);
}

bool pattern_wins(const struct pattern *pattern, uint64_t balls, uint64_t limit) {
    return pattern_next_take(pattern, balls, limit, 0) != 0 ||
           (pattern->game->misere && !game_can_move(pattern->game, balls, limit));
}

uint64_t pattern_next_limit(const struct pattern *pattern, uint64_t take, uint64_t left) {
    const struct game *const game = pattern->game;
    if (!game->rule_binds) {
        return left;
    }
    if (game->rule.kind == RULE_LISTED) {
        return game_next_limit(game, (uint32_t)take, held_to(left, MAX_BALLS));
    }
    return expr_wide_value(&game->rule.expr, min_u64(take, pattern->largest_take), left, left);
}

/* The powers go on past the takes that the game has worked out. */
uint64_t pattern_take_above(const struct pattern *pattern, uint64_t limit, uint64_t above) {
    uint64_t take = 1;
    if (pattern->method == METHOD_POWERS) {
        while (take <= above && take <= limit / pattern->power_base) {
            take *= pattern->power_base;
        }
    } else {
        const size_t run = runs_search(pattern->takes, held_to(above + 1, NO_LAST_TAKE));
        take =
            run < pattern->takes->count ? max_u64(pattern->takes->items[run].first, above + 1) : 0;
    }
    return take > above && take <= limit ? take : 0;
}

size_t pattern_find_term(const struct pattern *pattern, uint64_t balls) {
    return count_below_u64(pattern->terms, pattern->term_count, balls + 1) - 1;
}

bool pattern_add_term(struct pattern *pattern, uint64_t term, struct effort effort) {
    if (term > effort.last_pile || pattern->term_count == effort.terms) {
        pattern->last_pile = min_u64(pattern->last_pile, term - 1);
        return false;
    }
    pattern->terms =
        memory_grow(pattern->terms, pattern->term_count, &pattern->term_capacity, sizeof term);
    pattern->terms[pattern->term_count++] = term;
    return true;
}
