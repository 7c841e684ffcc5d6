/* The condition of --only-if in words, such as "A take must be 1, or be a prime and be less than
 * the pile". A pupil must be able to play from the sentence alone. So if a test has no words, or
 * the sentence could be read in two ways, the condition is quoted as a formula. */
#include "words/parts.h"

#include "words/clause.h"

/* One way for a take to be allowed: it passes all of these clauses. */
struct alternative {
    struct clause *clauses;
    size_t count;
    size_t capacity;
};

struct alternatives {
    struct alternative *items;
    size_t count;
    size_t capacity;
};

static void add_amount(struct clause *clause, struct amount amount) {
    clause->amounts = memory_grow(clause->amounts, clause->count, &clause->capacity, sizeof amount);
    clause->amounts[clause->count++] = amount;
}

/* Whether both say that the same thing equals an amount, or both deny that. */
static bool can_share_a_list(struct demand a, struct demand b) {
    return a.relation == RELATION_EQUAL && b.relation == RELATION_EQUAL &&
           a.is_of_left == b.is_of_left && a.is_denied == b.is_denied;
}

/* `take != 3 and take != 4` becomes one clause. */
static void add_demand(struct alternative *alternative, struct demand demand) {
    for (size_t i = 0; demand.is_denied && i < alternative->count; i++) {
        if (can_share_a_list(alternative->clauses[i].demand, demand)) {
            add_amount(&alternative->clauses[i], demand.amount);
            return;
        }
    }
    alternative->clauses = memory_grow(alternative->clauses, alternative->count,
                                       &alternative->capacity, sizeof *alternative->clauses);
    alternative->clauses[alternative->count] = (struct clause){.demand = demand};
    add_amount(&alternative->clauses[alternative->count++], demand.amount);
}

static void free_alternative(const struct alternative *alternative) {
    for (size_t i = 0; i < alternative->count; i++) {
        free(alternative->clauses[i].amounts);
    }
    free(alternative->clauses);
}

/* `take == 1 or take == 2` becomes one alternative. This takes the given one over. */
static void add_alternative(struct alternatives *all, struct alternative alternative) {
    const bool is_one_affirmation =
        alternative.count == 1 && !alternative.clauses->demand.is_denied;
    for (size_t i = 0; is_one_affirmation && i < all->count; i++) {
        struct clause *const earlier = all->items[i].clauses;
        if (all->items[i].count == 1 &&
            can_share_a_list(earlier->demand, alternative.clauses->demand)) {
            add_amount(earlier, alternative.clauses->demand.amount);
            free_alternative(&alternative);
            return;
        }
    }
    all->items = memory_grow(all->items, all->count, &all->capacity, sizeof alternative);
    all->items[all->count++] = alternative;
}

/* A part of the condition, with each `not` above it carried down. */
struct branch {
    const struct expr_node *node; /* it is no `not` itself */
    bool is_denied;
};

static struct branch find_branch(const struct expr *expr, size_t index, bool is_denied) {
    const struct expr_node *const node = &expr->nodes[index];
    return node->op == EXPR_NOT ? find_branch(expr, node->first.node, !is_denied)
                                : (struct branch){node, is_denied};
}

static bool needs_both(struct branch branch) {
    return branch.node->op == (branch.is_denied ? EXPR_OR : EXPR_AND);
}

static bool needs_either(struct branch branch) {
    return branch.node->op == (branch.is_denied ? EXPR_AND : EXPR_OR);
}

/* These two return false if there are no words. A comma parts the alternatives, so `and` can stand
 * within `or`, but not the reverse. */
static bool gather_demands(struct alternative *alternative, const struct expr *expr, size_t index,
                           bool is_denied) {
    const struct branch branch = find_branch(expr, index, is_denied);
    if (needs_both(branch)) {
        return gather_demands(alternative, expr, branch.node->first.node, branch.is_denied) &&
               gather_demands(alternative, expr, branch.node->second.node, branch.is_denied);
    }
    struct demand demand;
    if (needs_either(branch) || !demand_find(expr, branch.node, &demand)) {
        return false;
    }
    demand.is_denied = demand.is_denied != branch.is_denied;
    add_demand(alternative, demand);
    return true;
}

static bool gather_alternatives(struct alternatives *all, const struct expr *expr, size_t index,
                                bool is_denied) {
    const struct branch branch = find_branch(expr, index, is_denied);
    if (needs_either(branch)) {
        return gather_alternatives(all, expr, branch.node->first.node, branch.is_denied) &&
               gather_alternatives(all, expr, branch.node->second.node, branch.is_denied);
    }
    struct alternative alternative = {0};
    const bool has_words = gather_demands(&alternative, expr, index, is_denied);
    add_alternative(all, alternative);
    return has_words;
}

static void print_alternatives(struct sink *sink, const struct alternatives *all) {
    sink_put(sink, "A take must ");
    for (size_t i = 0; i < all->count; i++) {
        sink_separate(sink, i, ", or ");
        for (size_t k = 0; k < all->items[i].count; k++) {
            sink_separate(sink, k, " and ");
            clause_print(sink, &all->items[i].clauses[k]);
        }
    }
    sink_put(sink, ".\n");
}

/* Each clause that forbids gets a sentence of its own, so that no reader carries its "not" on. */
static void print_only_alternative(struct sink *sink, const struct alternative *only) {
    const struct clause *const end = only->clauses + only->count;
    size_t musts = 0;
    for (const struct clause *clause = only->clauses; clause < end; clause++) {
        musts += clause_forbids(clause) ? 0 : 1;
    }
    size_t printed = 0;
    for (const struct clause *clause = only->clauses; clause < end; clause++) {
        if (!clause_forbids(clause)) {
            sink_put(sink, printed == 0 ? "A take must " : "");
            sink_separate_words(sink, printed++, musts, musts == 2 ? " and " : ", and ");
            clause_print(sink, clause);
        }
    }
    for (const struct clause *clause = only->clauses; clause < end; clause++) {
        if (clause_forbids(clause)) {
            sink_put(sink, printed++ == 0 ? "A take may not " : ". It may not ");
            clause_print_forbidden(sink, clause);
        }
    }
    sink_put(sink, ".\n");
}

static void quote(struct sink *sink, const char *text) {
    static const char *const meanings[][2] = {
        {"take", "take is the number taken"},
        {"balls", "balls is the pile before the move"},
        {"left", "left is what the move leaves"},
        {"%", "a % b is the remainder when a is divided by b"}};
    const char *needed[COUNT_OF(meanings)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        if (strstr(text, meanings[i][0]) != NULL) {
            needed[count++] = meanings[i][1];
        }
    }
    sink_format(sink, "A take is allowed only if %s.\n", text);
    if (count > 0) {
        sink_put(sink, "Here ");
        for (size_t i = 0; i < count; i++) {
            sink_separate_words(sink, i, count, ", and ");
            sink_put(sink, needed[i]);
        }
        sink_put(sink, ".\n");
    }
}

void condition_describe(struct sink *sink, const struct expr *condition) {
    struct alternatives all = {0};
    if (!gather_alternatives(&all, condition, condition->count - 1, false)) {
        quote(sink, condition->spelling.text);
    } else if (all.count == 1) {
        print_only_alternative(sink, all.items);
    } else {
        print_alternatives(sink, &all);
    }
    for (size_t i = 0; i < all.count; i++) {
        free_alternative(&all.items[i]);
    }
    free(all.items);
}
