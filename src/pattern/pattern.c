#include "pattern/pattern.h"

#include "pattern/methods.h"

const char *const pattern_names[PATTERN_KINDS] = {"none", "period", "base", "ladder"};

static const struct method *const methods[] = {&remainder_method, &period_method, &powers_method,
                                               &base_method, &ladder_method};

bool pattern_prove(struct pattern *pattern, struct game *game, struct effort effort,
                   const struct progress *progress, struct error *error) {
    *pattern = (struct pattern){.game = game, .last_pile = MAX_PILE, .widest_limit = UINT64_MAX};
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        if (methods[i]->suits(game)) {
            pattern->method = methods[i];
            return methods[i]->prove(pattern, effort, progress, error);
        }
    }
    return true;
}

void pattern_free(struct pattern *pattern) {
    free(pattern->terms);
    table_free(&pattern->table);
    *pattern = (struct pattern){0};
}

uint64_t pattern_next_take(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                           uint64_t previous) {
    return pattern->method->next_take(pattern, balls, limit, previous);
}

bool pattern_wins(const struct pattern *pattern, uint64_t balls, uint64_t limit) {
    return pattern_next_take(pattern, balls, limit, 0) != 0 ||
           (pattern->game->misere && !game_can_move(pattern->game, balls, limit));
}

size_t pattern_find_term(const struct pattern *pattern, uint64_t balls) {
    size_t low = 0;
    for (size_t high = pattern->term_count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        if (pattern->terms[middle] <= balls) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

bool pattern_add_term(struct pattern *pattern, uint64_t term, struct effort effort, bool *is_done,
                      struct error *error) {
    *is_done = term > effort.last_pile || pattern->term_count == effort.terms;
    if (*is_done) {
        pattern->last_pile = min_u64(pattern->last_pile, term - 1);
        return true;
    }
    uint64_t *const terms =
        array_grow(pattern->terms, pattern->term_count, &pattern->term_capacity, sizeof term);
    if (terms == NULL) {
        return FAIL_MEMORY(error);
    }
    pattern->terms = terms;
    pattern->terms[pattern->term_count++] = term;
    return true;
}
