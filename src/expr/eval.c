/* Works out an expression for one take and one pile, in 64 bits. */
#include "expr/expr.h"

#include "expr/math.h"

static inline int64_t operator_value(const struct expr *expr, const struct expr_node *node,
                                     int64_t take, int64_t pile);

static inline int64_t value_of(const struct expr *expr, struct expr_operand operand, int64_t take,
                               int64_t pile) {
    const struct expr_node *const node = &expr->nodes[operand.node];
    return operand.scale * (node->op == EXPR_AFFINE ? affine_at(&node->affine, take, pile)
                                                    : operator_value(expr, node, take, pile));
}

static inline int64_t operator_value(const struct expr *expr, const struct expr_node *node,
                                     int64_t take, int64_t pile) {
    const int64_t a = value_of(expr, node->first, take, pile);
    const bool has_two = node->second.node != node->first.node;
    return expr_apply(expr, node, a, has_two ? value_of(expr, node->second, take, pile) : a);
}

int64_t expr_operand_value(const struct expr *expr, struct expr_operand operand, int64_t take,
                           int64_t pile) {
    return value_of(expr, operand, take, pile);
}

int64_t expr_numerator(const struct expr *expr, int64_t take, int64_t pile) {
    return value_of(expr, (struct expr_operand){expr->count - 1, 1}, take, pile);
}

bool expr_holds(const struct expr *expr, size_t index, int64_t take, int64_t pile,
                const struct factor_table *factors) {
    const struct expr_node *const node = &expr->nodes[index];
    if (node->op == EXPR_NOT || node->op == EXPR_AND || node->op == EXPR_OR) {
        const bool first = expr_holds(expr, node->first.node, take, pile, factors);
        if (node->op == EXPR_NOT) {
            return !first;
        }
        return first == (node->op == EXPR_OR)
                   ? first
                   : expr_holds(expr, node->second.node, take, pile, factors);
    }
    const int64_t a = value_of(expr, node->first, take, pile);
    if (node->op == EXPR_IS_PRIME || node->op == EXPR_IS_SQUARE) {
        return expr_test_number(node->op, a, factors);
    }
    const int64_t b = value_of(expr, node->second, take, pile);
    return expr_op_accepts(node->op, (a > b) - (a < b));
}
