#include "game/rule.h"

#include "base/vector.h"

void rule_list_take(struct rule *rule, uint32_t take, uint32_t limit) {
    if (rule->kind != RULE_LISTED) {
        *rule = (struct rule){.kind = RULE_LISTED, .list = {0}};
    }
    struct limit_list *const list = &rule->list;
    struct listed_limit *const last = list->count > 0 ? &list->entries[list->count - 1] : NULL;
    if (last != NULL && last->last + 1 >= take && last->limit == limit) {
        last->last = take;
        return;
    }
    list->entries = memory_grow(list->entries, list->count, &list->capacity, sizeof *last);
    list->entries[list->count++] = (struct listed_limit){take, take, limit};
}

void rule_free(struct rule *rule) {
    if (rule->kind == RULE_LISTED) {
        free(rule->list.entries);
    } else {
        expr_free(&rule->expr);
    }
    *rule = (struct rule){0};
}

const struct expr_node *rule_affine(const struct rule *rule) {
    const struct expr *const expr = rule_expression(rule);
    return expr != NULL && expr_root(expr)->op == EXPR_AFFINE ? expr_root(expr) : NULL;
}

bool rule_reads_take(const struct rule *rule) {
    return rule->kind == RULE_LISTED || expr_reads_take(&rule->expr);
}

bool rule_reads_left(const struct rule *rule) {
    return rule->kind == RULE_EXPRESSION && expr_reads_pile(&rule->expr);
}

bool rule_has_no_limit(const struct rule *rule) {
    return rule->kind == RULE_EXPRESSION && expr_is_at_least_pile(&rule->expr);
}

bool rule_never_binds(const struct rule *rule, struct range takes) {
    if (rule->kind == RULE_EXPRESSION) {
        return expr_covers_pile(&rule->expr, takes, takes.low, takes.high);
    }
    size_t i = 0;
    while (i < rule->list.count && rule->list.entries[i].limit >= takes.high) {
        i++;
    }
    return i == rule->list.count;
}

struct expr_facts rule_examine(const struct rule *rule, struct range take, struct range left) {
    if (rule->kind == RULE_EXPRESSION) {
        return expr_examine(&rule->expr, take, left);
    }
    struct expr_facts facts = {.fits = true, .never_falls = true};
    const struct listed_limit *const entries = rule->list.entries;
    for (size_t i = 0; i < rule->list.count && entries[i].first <= take.high; i++) {
        facts.never_falls &= entries[i].limit >= facts.value.high;
        facts.value.high = max_u32((uint32_t)facts.value.high, entries[i].limit);
    }
    facts.magnitude = facts.value.high;
    return facts;
}

struct expr_facts rule_examine_piles(const struct rule *rule, uint64_t balls) {
    const int64_t most = balls > 0 ? (int64_t)balls : 1;
    return rule_examine(rule, (struct range){1, most}, (struct range){0, most});
}

size_t rule_place(const struct rule *rule, uint32_t take) {
    const struct sort_key last = {sizeof(struct listed_limit), offsetof(struct listed_limit, last),
                                  false};
    return count_keys_below(rule->list.entries, rule->kind == RULE_LISTED ? rule->list.count : 0,
                            last, take);
}
