/* Prints an expression as C, for a header's functions. */
#include "write/header/text.h"

#include "expr/print.h"

struct printer {
    struct sink *sink;
    const struct expr *expr;
    const char *prefix;
};

static void print_operand(const struct printer *printer, struct expr_operand operand,
                          enum binding needed);

/* A remainder is a call, and the numerator of a division is an operand that encloses itself. */
static enum binding numerator_binding(const struct expr_node *node) {
    if (node->op == EXPR_AFFINE) {
        return affine_binding(&node->affine);
    }
    return node->op == EXPR_REMAINDER || node->op == EXPR_DIVIDE ? BINDS_AS_ATOM
                                                                 : expr_op_binding(node->op);
}

static void print_call(const struct printer *printer, const struct expr_node *node) {
    sink_format(printer->sink, "%s_%s_(", printer->prefix,
                node->op == EXPR_REMAINDER ? "remainder" : expr_op_name(node->op));
    print_operand(printer, node->first, BINDS_AS_SUM);
    if (node->op == EXPR_FLOOR || node->op == EXPR_CEIL) {
        sink_put(printer->sink, ", ");
        sink_number(printer->sink, printer->expr->nodes[node->first.node].denominator);
    } else if (node->second.node != node->first.node) {
        sink_put(printer->sink, ", ");
        print_operand(printer, node->second, BINDS_AS_SUM);
    }
    sink_char(printer->sink, ')');
}

static void print_numerator(const struct printer *printer, const struct expr_node *node,
                            enum binding needed) {
    const enum binding binding = numerator_binding(node);
    sink_parenthesis(printer->sink, binding < needed, '(');
    if (node->op == EXPR_AFFINE) {
        affine_print(printer->sink, &node->affine, expr_pile_name(printer->expr->kind), " ");
    } else if (node->op == EXPR_DIVIDE) {
        print_operand(printer, node->first, needed);
    } else if (binding == BINDS_AS_ATOM) {
        print_call(printer, node);
    } else if (node->op == EXPR_NOT) {
        sink_char(printer->sink, '!');
        print_operand(printer, node->first, BINDS_AS_ATOM);
    } else {
        print_operand(printer, node->first, expr_operand_binding(printer->expr, node, false));
        sink_format(printer->sink, " %s ",
                    node->op == EXPR_AND  ? "&&"
                    : node->op == EXPR_OR ? "||"
                                          : expr_op_name(node->op));
        print_operand(printer, node->second, expr_operand_binding(printer->expr, node, true));
    }
    sink_parenthesis(printer->sink, binding < needed, ')');
}

static void print_operand(const struct printer *printer, struct expr_operand operand,
                          enum binding needed) {
    const struct expr_node *const node = &printer->expr->nodes[operand.node];
    if (operand.scale == 1) {
        print_numerator(printer, node, needed);
    } else if (node->op == EXPR_AFFINE && affine_is_constant(&node->affine)) {
        /* C would multiply two constants as int, which may have only 16 bits. */
        sink_number(printer->sink, node->affine.constant * operand.scale);
    } else {
        sink_parenthesis(printer->sink, needed == BINDS_AS_ATOM, '(');
        sink_number(printer->sink, operand.scale);
        sink_put(printer->sink, " * ");
        print_numerator(printer, node, BINDS_AS_ATOM);
        sink_parenthesis(printer->sink, needed == BINDS_AS_ATOM, ')');
    }
}

void header_print_expr(struct sink *sink, const struct expr *expr, const char *prefix) {
    const struct printer printer = {sink, expr, prefix};
    const struct expr_node *const root = expr_root(expr);
    print_numerator(&printer, root, root->denominator > 1 ? BINDS_AS_PRODUCT : BINDS_AS_OR);
    if (root->denominator > 1) {
        sink_put(sink, " / ");
        sink_number(sink, root->denominator);
    }
}
