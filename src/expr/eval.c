#include "expr/expr.h"

#include "expr/math.h"

int64_t expr_numerator(const struct expr *expr, int64_t take, int64_t left) {
    int64_t values[EXPR_MAX_NODES];
    int64_t value = 0;
    for (size_t i = 0; i < expr->count; i++) {
        const struct expr_node *const node = &expr->nodes[i];
        if (node->op == EXPR_AFFINE) {
            value = affine_at(&node->affine, take, left);
        } else {
            /* Operands come before their operator. NOLINTBEGIN(clang-analyzer-core.*) */
            value = expr_apply(expr, node, values[node->first.node] * node->first.scale,
                               values[node->second.node] * node->second.scale);
            /* NOLINTEND(clang-analyzer-core.*) */
        }
        values[i] = value;
    }
    return value;
}
