#include "expr/expr.h"

#include <stdlib.h>
#include <string.h>

#include "expr/print.h"

bool expr_copy_as_opening(struct expr *opening, const struct expr *rule, struct error *error) {
    *opening = *rule;
    opening->kind = EXPR_OPENING;
    opening->spelling = rule->with_n;
    opening->nodes = calloc(rule->count, sizeof *rule->nodes);
    if (opening->nodes == NULL) {
        return FAIL_MEMORY(error);
    }
    memcpy(opening->nodes, rule->nodes, rule->count * sizeof *rule->nodes);
    return expr_spell(opening, error);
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

bool expr_reads_left(const struct expr *expr) {
    for (size_t i = 0; i < expr->count; i++) {
        if (expr->nodes[i].affine.left_factor != 0) {
            return true;
        }
    }
    return false;
}
