#include "expr/build.h"

#include "expr/math.h"

void expr_push_affine(struct expr *expr, struct affine numerator, int64_t denominator) {
    int64_t divisor = common_divisor(numerator.take_factor, denominator);
    divisor = common_divisor(numerator.pile_factor, divisor);
    divisor = common_divisor(numerator.constant, divisor);
    expr->nodes[expr->count++] = (struct expr_node){
        .op = EXPR_AFFINE,
        .denominator = denominator / divisor,
        .affine = {numerator.take_factor / divisor, numerator.pile_factor / divisor,
                   numerator.constant / divisor},
    };
}

static bool is_constant(const struct expr_node *node) {
    return node->op == EXPR_AFFINE && affine_is_constant(&node->affine);
}

static const char *check_operands(enum expr_kind kind, enum expr_op op, const struct expr_node *a,
                                  const struct expr_node *b) {
    const bool needs_constant =
        op == EXPR_DIVIDE || (op == EXPR_REMAINDER && kind != EXPR_CONDITION);
    if (needs_constant && !is_constant(b)) {
        return "the divisor is not a constant; divide by a positive number";
    }
    if (needs_constant && b->affine.constant <= 0) {
        return b->affine.constant == 0 ? "division by zero; divide by a positive number"
                                       : "the divisor is negative; divide by a positive number";
    }
    if (a->denominator == 1 && b->denominator == 1) {
        return NULL;
    }
    if (op == EXPR_REMAINDER) {
        return "% takes whole numbers; round the fraction with floor() or ceil()";
    }
    return op == EXPR_GCD || op == EXPR_IS_PRIME || op == EXPR_IS_SQUARE
               ? "this function takes whole numbers; round the fraction with floor() or ceil()"
               : NULL;
}

/* Works out the node's denominator, and the scales that bring its operands to it. */
static void find_denominator(struct expr_node *node, const struct expr_node *a,
                             const struct expr_node *b, bool *overflow) {
    switch (node->op) {
    case EXPR_MULTIPLY:
        node->denominator = checked_multiply(a->denominator, b->denominator, overflow);
        break;
    case EXPR_DIVIDE:
        node->first.scale = b->denominator;
        node->denominator = checked_multiply(a->denominator, b->affine.constant, overflow);
        break;
    case EXPR_FLOOR:
    case EXPR_CEIL:
        node->denominator = 1;
        break;
    default: {
        const int64_t divisor = common_divisor(a->denominator, b->denominator);
        node->first.scale = b->denominator / divisor;
        node->second.scale = a->denominator / divisor;
        node->denominator = checked_multiply(a->denominator, node->first.scale, overflow);
    }
    }
}

static struct affine scaled(struct affine a, int64_t factor, bool *overflow) {
    return (struct affine){checked_multiply(a.take_factor, factor, overflow),
                           checked_multiply(a.pile_factor, factor, overflow),
                           checked_multiply(a.constant, factor, overflow)};
}

static struct affine sum(struct affine a, struct affine b, bool *overflow) {
    return (struct affine){checked_add(a.take_factor, b.take_factor, overflow),
                           checked_add(a.pile_factor, b.pile_factor, overflow),
                           checked_add(a.constant, b.constant, overflow)};
}

/* For a node whose operands are affine: whether it is affine too, and its numerator if so. */
static bool fold(const struct expr *expr, const struct expr_node *node, struct affine *result,
                 bool *overflow) {
    const struct affine a =
        scaled(expr->nodes[node->first.node].affine, node->first.scale, overflow);
    const struct affine b =
        scaled(expr->nodes[node->second.node].affine, node->second.scale, overflow);
    switch (node->op) {
    case EXPR_ADD:
    case EXPR_SUBTRACT:
        *result = sum(a, scaled(b, node->op == EXPR_ADD ? 1 : -1, overflow), overflow);
        return true;
    case EXPR_MULTIPLY:
        if (!affine_is_constant(&a) && !affine_is_constant(&b)) {
            return false;
        }
        *result = affine_is_constant(&a) ? scaled(b, a.constant, overflow)
                                         : scaled(a, b.constant, overflow);
        return true;
    case EXPR_DIVIDE:
        *result = a;
        return true;
    default:
        *result = (struct affine){.constant = expr_apply(expr, node, a.constant, b.constant)};
        return affine_is_constant(&a) && affine_is_constant(&b);
    }
}

const char *expr_push_operator(struct expr *expr, enum expr_op op, size_t first) {
    const size_t second = expr->count - 1;
    const struct expr_node *const a = &expr->nodes[first];
    const struct expr_node *const b = &expr->nodes[second];
    const char *const flaw = check_operands(expr->kind, op, a, b);
    if (flaw != NULL) {
        return flaw;
    }
    if ((op == EXPR_FLOOR || op == EXPR_CEIL) && a->denominator == 1) {
        return NULL;
    }

    bool overflow = false;
    struct expr_node node = {.op = op, .first = {first, 1}, .second = {second, 1}};
    find_denominator(&node, a, b, &overflow);
    struct affine folded = {0};
    if (expr_op_is_test(op)) {
        node.denominator = 1;
        expr->nodes[expr->count++] = node;
    } else if (a->op == EXPR_AFFINE && b->op == EXPR_AFFINE &&
               fold(expr, &node, &folded, &overflow)) {
        expr->count = first;
        expr_push_affine(expr, folded, node.denominator);
    } else {
        expr->nodes[expr->count++] = node;
    }
    return overflow ? "this overflows 64 bits; use smaller numbers or fewer decimals" : NULL;
}
