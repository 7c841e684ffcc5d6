#include "game/expr_print.h"

#include "base/util.h"

const char *expr_op_name(enum expr_op op) {
    static const char *const names[] = {
        [EXPR_LINEAR] = "",    [EXPR_ADD] = "+",    [EXPR_SUBTRACT] = "-",
        [EXPR_MULTIPLY] = "*", [EXPR_DIVIDE] = "/", [EXPR_REMAINDER] = "%",
        [EXPR_MIN] = "min",    [EXPR_MAX] = "max",  [EXPR_FLOOR] = "floor",
        [EXPR_CEIL] = "ceil"};
    return names[op];
}

struct term {
    int64_t factor;
    const char *name; /* NULL for the constant */
};

static void print_term(struct sink *sink, struct term term, bool is_first, const char *gap) {
    if (is_first) {
        sink_put(sink, term.factor < 0 ? "-" : "");
    } else {
        sink_format(sink, "%s%c%s", gap, term.factor < 0 ? '-' : '+', gap);
    }
    const int64_t size = term.factor < 0 ? -term.factor : term.factor;
    if (term.name == NULL) {
        sink_number(sink, size);
    } else if (size == 1) {
        sink_put(sink, term.name);
    } else {
        sink_number(sink, size);
        sink_format(sink, "%s*%s%s", gap, gap, term.name);
    }
}

void linear_print(struct sink *sink, const struct linear *linear, enum expr_kind kind,
                  const char *gap) {
    const struct term terms[] = {{linear->take_factor, "take"},
                                 {linear->left_factor, kind == EXPR_RULE ? "left" : "balls"},
                                 {linear->constant, NULL}};
    bool is_first = true;
    for (int64_t sign = 1; sign >= -1; sign -= 2) {
        for (size_t i = 0; i < COUNT_OF(terms); i++) {
            if (sign * terms[i].factor > 0) {
                print_term(sink, terms[i], is_first, gap);
                is_first = false;
            }
        }
    }
    sink_put(sink, is_first ? "0" : "");
}

enum binding linear_binding(const struct linear *linear) {
    const int32_t terms =
        (linear->take_factor != 0) + (linear->left_factor != 0) + (linear->constant != 0);
    if (terms > 1 || linear->take_factor < 0 || linear->left_factor < 0 || linear->constant < 0) {
        return BINDS_AS_SUM;
    }
    return linear->take_factor > 1 || linear->left_factor > 1 ? BINDS_AS_PRODUCT : BINDS_AS_ATOM;
}

static enum binding node_binding(const struct expr_node *node) {
    switch (node->op) {
    case EXPR_LINEAR:
        return node->denominator > 1 ? BINDS_AS_PRODUCT : linear_binding(&node->linear);
    case EXPR_ADD:
    case EXPR_SUBTRACT:
        return BINDS_AS_SUM;
    case EXPR_MULTIPLY:
    case EXPR_DIVIDE:
    case EXPR_REMAINDER:
        return BINDS_AS_PRODUCT;
    default:
        return BINDS_AS_ATOM;
    }
}

static void print_leaf(struct sink *sink, const struct expr_node *node, enum expr_kind kind) {
    const bool enclose = node->denominator > 1 && linear_binding(&node->linear) == BINDS_AS_SUM;
    sink_put(sink, enclose ? "(" : "");
    linear_print(sink, &node->linear, kind, "");
    sink_put(sink, enclose ? ")" : "");
    if (node->denominator > 1) {
        sink_char(sink, '/');
        sink_number(sink, node->denominator);
    }
}

static void print_node(struct sink *sink, const struct expr *expr, size_t index,
                       enum binding needed) {
    const struct expr_node *const node = &expr->nodes[index];
    const enum binding binding = node_binding(node);
    sink_put(sink, binding < needed ? "(" : "");
    if (node->op == EXPR_LINEAR) {
        print_leaf(sink, node, expr->kind);
    } else if (binding != BINDS_AS_ATOM) {
        print_node(sink, expr, node->first.node, binding);
        sink_put(sink, expr_op_name(node->op));
        print_node(sink, expr, node->second.node,
                   binding == BINDS_AS_SUM ? BINDS_AS_PRODUCT : BINDS_AS_ATOM);
    } else {
        sink_format(sink, "%s(", expr_op_name(node->op));
        print_node(sink, expr, node->first.node, BINDS_AS_SUM);
        if (node->second.node != node->first.node) {
            sink_char(sink, ',');
            print_node(sink, expr, node->second.node, BINDS_AS_SUM);
        }
        sink_char(sink, ')');
    }
    sink_put(sink, binding < needed ? ")" : "");
}

void expr_print(struct sink *sink, const struct expr *expr) {
    print_node(sink, expr, expr->count - 1, BINDS_AS_SUM);
}
