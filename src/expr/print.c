#include "expr/print.h"

#include <string.h>

#include "base/util.h"

const char *expr_op_name(enum expr_op op) {
    static const char *const names[] = {
        [EXPR_AFFINE] = "",    [EXPR_ADD] = "+",    [EXPR_SUBTRACT] = "-",
        [EXPR_MULTIPLY] = "*", [EXPR_DIVIDE] = "/", [EXPR_REMAINDER] = "%",
        [EXPR_MIN] = "min",    [EXPR_MAX] = "max",  [EXPR_FLOOR] = "floor",
        [EXPR_CEIL] = "ceil"};
    return names[op];
}

const char *expr_left_name(enum expr_kind kind) {
    return kind == EXPR_RULE ? "left" : "balls";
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

void affine_print(struct sink *sink, const struct affine *affine, const char *left_name,
                  const char *gap) {
    const struct term terms[] = {
        {affine->take_factor, "take"}, {affine->left_factor, left_name}, {affine->constant, NULL}};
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

enum binding affine_binding(const struct affine *affine) {
    const int32_t terms =
        (affine->take_factor != 0) + (affine->left_factor != 0) + (affine->constant != 0);
    if (terms > 1 || affine->take_factor < 0 || affine->left_factor < 0 || affine->constant < 0) {
        return BINDS_AS_SUM;
    }
    return affine->take_factor > 1 || affine->left_factor > 1 ? BINDS_AS_PRODUCT : BINDS_AS_ATOM;
}

static enum binding node_binding(const struct expr_node *node) {
    switch (node->op) {
    case EXPR_AFFINE:
        return node->denominator > 1 ? BINDS_AS_PRODUCT : affine_binding(&node->affine);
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

struct printer {
    struct sink text;
    const struct expr *expr;
    const char *left_name;
    uint32_t deepest; /* the most parentheses and signs around any value, as the parser counts */
};

static void print_leaf(struct printer *printer, const struct expr_node *node, uint32_t depth) {
    struct sink *const sink = &printer->text;
    const struct affine *const affine = &node->affine;
    const bool enclose = node->denominator > 1 && affine_binding(affine) == BINDS_AS_SUM;
    const bool has_sign = affine->take_factor <= 0 && affine->left_factor <= 0 &&
                          affine->constant <= 0 && affine_binding(affine) == BINDS_AS_SUM;
    printer->deepest = max_u32(printer->deepest, depth + enclose + has_sign);
    sink_put(sink, enclose ? "(" : "");
    affine_print(sink, affine, printer->left_name, "");
    sink_put(sink, enclose ? ")" : "");
    if (node->denominator > 1) {
        sink_char(sink, '/');
        sink_number(sink, node->denominator);
    }
}

static void print_node(struct printer *printer, size_t index, enum binding needed, uint32_t depth) {
    struct sink *const sink = &printer->text;
    const struct expr_node *const node = &printer->expr->nodes[index];
    const enum binding binding = node_binding(node);
    depth += binding < needed;
    sink_put(sink, binding < needed ? "(" : "");
    if (node->op == EXPR_AFFINE) {
        print_leaf(printer, node, depth);
    } else if (binding != BINDS_AS_ATOM) {
        print_node(printer, node->first.node, binding, depth);
        sink_put(sink, expr_op_name(node->op));
        print_node(printer, node->second.node,
                   binding == BINDS_AS_SUM ? BINDS_AS_PRODUCT : BINDS_AS_ATOM, depth);
    } else {
        sink_format(sink, "%s(", expr_op_name(node->op));
        print_node(printer, node->first.node, BINDS_AS_SUM, depth + 1);
        if (node->second.node != node->first.node) {
            sink_char(sink, ',');
            print_node(printer, node->second.node, BINDS_AS_SUM, depth + 1);
        }
        sink_char(sink, ')');
    }
    sink_put(sink, binding < needed ? ")" : "");
}

/* Sets `*spelling` and returns true, if the text is within the parser's limits. */
static bool try_spelling(const struct expr *expr, const char *left_name,
                         struct expr_spelling *spelling) {
    struct printer printer = {.expr = expr, .left_name = left_name};
    print_node(&printer, expr->count - 1, BINDS_AS_SUM, 0);
    const bool fits = printer.text.length <= EXPR_MAX_LENGTH && printer.deepest <= EXPR_MAX_DEPTH;
    if (fits) {
        const char *const text = sink_text(&printer.text);
        memcpy(spelling->text, text, strlen(text) + 1);
        spelling->has_take = expr_reads_take(expr);
        spelling->has_left = expr_reads_left(expr) && spelling != &expr->with_n;
    }
    sink_free(&printer.text);
    return fits;
}

void expr_spell(struct expr *expr) {
    if (try_spelling(expr, expr_left_name(expr->kind), &expr->spelling)) {
        try_spelling(expr, "n", &expr->with_n);
    }
}
