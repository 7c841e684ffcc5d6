#include "expr/expr.h"

#include "expr/print.h"

void expr_copy_as_opening(struct expr *opening, const struct expr *rule) {
    *opening = *rule;
    opening->kind = EXPR_OPENING;
    opening->spelling = rule->with_n;
    opening->nodes = memory_zeroed(rule->count, sizeof *rule->nodes);
    memcpy(opening->nodes, rule->nodes, rule->count * sizeof *rule->nodes);
    expr_spell(opening);
}

void expr_free(struct expr *expr) {
    free(expr->nodes);
    expr->nodes = NULL;
}

bool expr_uses(const struct expr *expr, enum expr_op op) {
    for (size_t i = 0; i < expr->count; i++) {
        if (expr->nodes[i].op == op) {
            return true;
        }
    }
    return false;
}

bool expr_reads_take(const struct expr *expr) {
    for (size_t i = 0; i < expr->count; i++) {
        if (expr->nodes[i].affine.take_factor != 0) {
            return true;
        }
    }
    return false;
}

bool expr_reads_pile(const struct expr *expr) {
    for (size_t i = 0; i < expr->count; i++) {
        if (expr->nodes[i].affine.pile_factor != 0) {
            return true;
        }
    }
    return false;
}

bool expr_is_at_least_pile(const struct expr *expr) {
    const struct expr_node *const root = expr_root(expr);
    return root->op == EXPR_AFFINE && root->affine.pile_factor >= root->denominator &&
           root->affine.take_factor >= 0 && root->affine.constant >= 0;
}

bool expr_is_affine(const struct expr *expr, struct affine numerator, int64_t denominator) {
    const struct expr_node *const root = expr_root(expr);
    return root->op == EXPR_AFFINE && root->denominator == denominator &&
           memcmp(&root->affine, &numerator, sizeof numerator) == 0;
}

static bool operands_equal(struct expr_operand a, struct expr_operand b) {
    return a.node == b.node && a.scale == b.scale;
}

bool expr_equals(const struct expr *a, const struct expr *b) {
    bool equal = a->count == b->count;
    for (size_t i = 0; equal && i < a->count; i++) {
        const struct expr_node *const x = &a->nodes[i];
        const struct expr_node *const y = &b->nodes[i];
        equal = x->op == y->op && x->denominator == y->denominator &&
                memcmp(&x->affine, &y->affine, sizeof x->affine) == 0 &&
                operands_equal(x->first, y->first) && operands_equal(x->second, y->second);
    }
    return equal;
}
