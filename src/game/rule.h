/* The rule: the limit that a take gives the opponent. It is an expression, or it is listed take by
 * take, as in a rule file. */
#pragma once

#include "expr/examine.h"

enum rule_kind { RULE_EXPRESSION, RULE_LISTED };

/* The takes from `first` to `last` all give `limit`. */
struct listed_limit {
    uint32_t first;
    uint32_t last;
    uint32_t limit;
};

/* The entries are in order, and cover exactly the game's allowed takes. */
struct limit_list {
    struct listed_limit *entries;
    size_t count;
    size_t capacity;
};

/* Starts zeroed, and ends with rule_free. */
struct rule {
    enum rule_kind kind;
    union {
        struct expr expr;
        struct limit_list list;
    };
};

/* Adds a take to a zeroed or listed rule. The takes must come in rising order. */
void rule_list_take(struct rule *rule, uint32_t take, uint32_t limit);

void rule_free(struct rule *rule);

/* The rule's expression, or NULL if it is listed. */
static inline const struct expr *rule_expression(const struct rule *rule) {
    return rule->kind == RULE_EXPRESSION ? &rule->expr : NULL;
}

/* The rule's only node if it is of the form (a*take + b*left + c)/d, or else NULL. */
const struct expr_node *rule_affine(const struct rule *rule);

bool rule_reads_take(const struct rule *rule);
bool rule_reads_left(const struct rule *rule);

static inline bool rule_is_constant(const struct rule *rule) {
    return rule_affine(rule) != NULL && affine_is_constant(&rule_affine(rule)->affine);
}

/* Whether the rule is `left`, or another affine one that is never less. */
bool rule_has_no_limit(const struct rule *rule);

/* Whether the rule provably never forbids a take from this range that fits the pile. */
bool rule_never_binds(const struct rule *rule, struct range takes);

/* As expr_examine, for either kind of rule. */
struct expr_facts rule_examine(const struct rule *rule, struct range take, struct range left);
struct expr_facts rule_examine_piles(const struct rule *rule, uint64_t balls);

/* Where a search for `take` or a larger one starts, for rule_limit_from. */
size_t rule_place(const struct rule *rule, uint32_t take);

/* The opponent's limit after an allowed take, at most `left`. A caller that goes through the takes
 * in rising order keeps `*place` between calls, so that a listed rule needs no search. */
static inline uint32_t rule_limit_from(const struct rule *rule, size_t *place, uint32_t take,
                                       uint32_t left) {
    if (rule->kind == RULE_EXPRESSION) {
        return expr_limit(&rule->expr, take, left);
    }
    while (rule->list.entries[*place].last < take) {
        ++*place;
    }
    return min_u32(rule->list.entries[*place].limit, left);
}
