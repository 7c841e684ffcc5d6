#include "expr/print.h"

static const struct {
    const char *name;
    enum binding binding;
} operators[] = {
    [EXPR_AFFINE] = {"", BINDS_AS_ATOM},
    [EXPR_ADD] = {"+", BINDS_AS_SUM},
    [EXPR_SUBTRACT] = {"-", BINDS_AS_SUM},
    [EXPR_MULTIPLY] = {"*", BINDS_AS_PRODUCT},
    [EXPR_DIVIDE] = {"/", BINDS_AS_PRODUCT},
    [EXPR_REMAINDER] = {"%", BINDS_AS_PRODUCT},
    [EXPR_MIN] = {"min", BINDS_AS_ATOM},
    [EXPR_MAX] = {"max", BINDS_AS_ATOM},
    [EXPR_FLOOR] = {"floor", BINDS_AS_ATOM},
    [EXPR_CEIL] = {"ceil", BINDS_AS_ATOM},
    [EXPR_GCD] = {"gcd", BINDS_AS_ATOM},
    [EXPR_EQUAL] = {"==", BINDS_AS_COMPARISON},
    [EXPR_UNEQUAL] = {"!=", BINDS_AS_COMPARISON},
    [EXPR_LESS] = {"<", BINDS_AS_COMPARISON},
    [EXPR_AT_MOST] = {"<=", BINDS_AS_COMPARISON},
    [EXPR_GREATER] = {">", BINDS_AS_COMPARISON},
    [EXPR_AT_LEAST] = {">=", BINDS_AS_COMPARISON},
    [EXPR_IS_PRIME] = {"is_prime", BINDS_AS_ATOM},
    [EXPR_IS_SQUARE] = {"is_square", BINDS_AS_ATOM},
    [EXPR_NOT] = {"not", BINDS_AS_NOT},
    [EXPR_AND] = {"and", BINDS_AS_AND},
    [EXPR_OR] = {"or", BINDS_AS_OR},
};

const char *expr_op_name(enum expr_op op) {
    return operators[op].name;
}

enum binding expr_op_binding(enum expr_op op) {
    return operators[op].binding;
}

enum binding expr_operand_binding(const struct expr *expr, const struct expr_node *node,
                                  bool is_second) {
    const enum binding own = expr_op_binding(node->op);
    if (own == BINDS_AS_OR && (is_second || expr->nodes[node->first.node].op != EXPR_OR)) {
        return BINDS_AS_NOT;
    }
    if (expr->kind == EXPR_CONDITION && own == BINDS_AS_PRODUCT &&
        expr->nodes[node->first.node].op == EXPR_REMAINDER) {
        return BINDS_AS_ATOM;
    }
    return own == BINDS_AS_NOT ? BINDS_AS_ATOM : own + is_second;
}

const char *expr_option_name(enum expr_kind kind) {
    return kind == EXPR_RULE ? "--rule" : kind == EXPR_OPENING ? "--opening" : "--only-if";
}

const char *expr_pile_name(enum expr_kind kind) {
    return kind == EXPR_RULE ? "left" : "balls";
}

struct term {
    int64_t factor;
    const char *name; /* NULL for the constant */
};

static void print_term(struct sink *sink, struct term term, bool is_first, const char *gap) {
    if (!is_first) {
        sink_format(sink, "%s%c%s", gap, term.factor < 0 ? '-' : '+', gap);
    } else if (term.factor < 0) {
        sink_char(sink, '-');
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

void affine_print(struct sink *sink, const struct affine *affine, const char *pile_name,
                  const char *gap) {
    const struct term terms[] = {
        {affine->take_factor, "take"}, {affine->pile_factor, pile_name}, {affine->constant, NULL}};
    bool is_first = true;
    for (int64_t sign = 1; sign >= -1; sign -= 2) {
        for (size_t i = 0; i < COUNT_OF(terms); i++) {
            if (sign * terms[i].factor > 0) {
                print_term(sink, terms[i], is_first, gap);
                is_first = false;
            }
        }
    }
    if (is_first) {
        sink_char(sink, '0');
    }
}

enum binding affine_binding(const struct affine *affine) {
    const int32_t terms =
        (affine->take_factor != 0) + (affine->pile_factor != 0) + (affine->constant != 0);
    if (terms > 1 || affine->take_factor < 0 || affine->pile_factor < 0 || affine->constant < 0) {
        return BINDS_AS_SUM;
    }
    return affine->take_factor > 1 || affine->pile_factor > 1 ? BINDS_AS_PRODUCT : BINDS_AS_ATOM;
}

/* In a condition, `pile - take` is spelled `left`. */
static bool is_multiple_of_left(const struct expr *expr, const struct expr_node *node) {
    return expr->kind == EXPR_CONDITION && node->affine.pile_factor != 0 &&
           node->affine.take_factor == -node->affine.pile_factor;
}

static struct affine as_spelled(const struct expr *expr, const struct expr_node *node) {
    struct affine affine = node->affine;
    affine.take_factor = is_multiple_of_left(expr, node) ? 0 : affine.take_factor;
    return affine;
}

static enum binding node_binding(const struct expr *expr, const struct expr_node *node) {
    if (node->op != EXPR_AFFINE) {
        return expr_op_binding(node->op);
    }
    const struct affine affine = as_spelled(expr, node);
    return node->denominator > 1 ? BINDS_AS_PRODUCT : affine_binding(&affine);
}

struct printer {
    struct sink text;
    const struct expr *expr;
    const char *pile_name;
    uint32_t deepest; /* the most parentheses and signs around any value, as the parser counts */
};

static void print_leaf(struct printer *printer, const struct expr_node *node, uint32_t depth) {
    struct sink *const sink = &printer->text;
    const struct affine spelled = as_spelled(printer->expr, node);
    const struct affine *const affine = &spelled;
    const bool enclose = node->denominator > 1 && affine_binding(affine) == BINDS_AS_SUM;
    const bool has_sign = affine->take_factor <= 0 && affine->pile_factor <= 0 &&
                          affine->constant <= 0 && affine_binding(affine) == BINDS_AS_SUM;
    printer->deepest = max_u32(printer->deepest, depth + enclose + has_sign);
    sink_parenthesis(sink, enclose, '(');
    affine_print(sink, affine,
                 is_multiple_of_left(printer->expr, node) ? "left" : printer->pile_name, "");
    sink_parenthesis(sink, enclose, ')');
    if (node->denominator > 1) {
        sink_char(sink, '/');
        sink_number(sink, node->denominator);
    }
}

static bool is_count(const struct expr_node *node) {
    return node->op == EXPR_AFFINE && affine_is_constant(&node->affine) &&
           node->affine.constant >= 0 && node->denominator == 1;
}

/* Whether the node is a remainder that has a digit before its sign and none after it. Such a one
 * must fill a pair of parentheses, unless it is compared with a number. See expr/doubts.h. */
static bool looks_like_percentage(const struct expr *expr, const struct expr_node *node) {
    const struct expr_node *last = &expr->nodes[node->first.node];
    if (last->op == EXPR_MULTIPLY || last->op == EXPR_DIVIDE) {
        last = &expr->nodes[last->second.node];
    }
    return node->op == EXPR_REMAINDER && is_count(last) &&
           !is_count(&expr->nodes[node->second.node]);
}

/* How tightly an operand has to bind to be printed without parentheses. */
static enum binding binding_of_place(const struct expr *expr, const struct expr_node *node,
                                     bool is_second) {
    const struct expr_node *const own = &expr->nodes[(is_second ? node->second : node->first).node];
    const struct expr_node *const other =
        &expr->nodes[(is_second ? node->first : node->second).node];
    const bool is_set_against_number =
        (node->op == EXPR_EQUAL || node->op == EXPR_UNEQUAL) && is_count(other);
    if (looks_like_percentage(expr, own) && own != other && !is_set_against_number) {
        return BINDS_AS_ATOM;
    }
    return expr_op_binding(node->op) == BINDS_AS_ATOM ? BINDS_AS_SUM
                                                      : expr_operand_binding(expr, node, is_second);
}

static void print_node(struct printer *printer, size_t index, enum binding needed, uint32_t depth) {
    struct sink *const sink = &printer->text;
    const struct expr_node *const node = &printer->expr->nodes[index];
    const enum binding binding = node_binding(printer->expr, node);
    depth += binding < needed;
    sink_parenthesis(sink, binding < needed, '(');
    if (node->op == EXPR_AFFINE) {
        print_leaf(printer, node, depth);
    } else if (node->op == EXPR_NOT) {
        sink_put(sink, "not ");
        print_node(printer, node->first.node, binding_of_place(printer->expr, node, false),
                   depth + 1);
    } else if (binding != BINDS_AS_ATOM) {
        const bool is_spaced = expr_op_is_test(node->op) || (node->op == EXPR_REMAINDER &&
                                                             printer->expr->kind == EXPR_CONDITION);
        const char *const gap = is_spaced ? " " : "";
        print_node(printer, node->first.node, binding_of_place(printer->expr, node, false), depth);
        sink_format(sink, "%s%s%s", gap, expr_op_name(node->op), gap);
        print_node(printer, node->second.node, binding_of_place(printer->expr, node, true), depth);
    } else {
        sink_format(sink, "%s(", expr_op_name(node->op));
        print_node(printer, node->first.node, binding_of_place(printer->expr, node, false),
                   depth + 1);
        if (node->second.node != node->first.node) {
            sink_char(sink, ',');
            print_node(printer, node->second.node, binding_of_place(printer->expr, node, true),
                       depth + 1);
        }
        sink_char(sink, ')');
    }
    sink_parenthesis(sink, binding < needed, ')');
}

/* Sets `*spelling` and returns true, if the text is within the parser's limits. */
static bool try_spelling(const struct expr *expr, const char *pile_name,
                         struct expr_spelling *spelling) {
    struct printer printer = {.expr = expr, .pile_name = pile_name};
    print_node(&printer, expr->count - 1, BINDS_AS_OR, 0);
    const bool fits = printer.text.length <= EXPR_MAX_LENGTH && printer.deepest <= EXPR_MAX_DEPTH;
    if (fits) {
        const char *const text = sink_text(&printer.text);
        memcpy(spelling->text, text, strlen(text) + 1);
        spelling->has_take = expr_reads_take(expr);
        spelling->has_pile = expr_reads_pile(expr) && spelling != &expr->with_n;
    }
    sink_free(&printer.text);
    return fits;
}

void expr_spell(struct expr *expr) {
    if (try_spelling(expr, expr_pile_name(expr->kind), &expr->spelling)) {
        try_spelling(expr, "n", &expr->with_n);
    }
}
