/* Prints a header's opening, rule and condition as C functions.
 *
 * An affine expression needs no sign. Its terms are sorted into those that add and those that
 * subtract, and the limit is the difference if that is positive: `balls - 1` becomes
 * `balls > 1 ? balls - 1 : 0`. On an 8-bit chip, that can stay in single bytes. */
#include "write/header/text.h"

#include "expr/print.h"
#include "write/header/template.h"

static struct expr_facts examine(const struct contents *contents, const struct expr *expr) {
    return expr_examine_piles(expr, contents->request->balls);
}

/* Whether the limit is the pile, or is 0, at every pile of the header. */
static bool is_whole_pile(const struct contents *contents, const struct expr *expr) {
    return expr_is_at_least_pile(expr) ||
           examine(contents, expr).value.low >= contents->request->balls;
}

static bool is_zero(const struct contents *contents, const struct expr *expr) {
    return examine(contents, expr).value.high == 0;
}

static bool needs_wide(const struct contents *contents, const struct expr *expr) {
    return expr != NULL && expr_root(expr)->op != EXPR_AFFINE && !is_whole_pile(contents, expr) &&
           !is_zero(contents, expr);
}

/* The expressions that are worked out in pfx_wide_. Those that the header lacks are NULL. */
struct wide_exprs {
    const struct expr *items[3];
};

static struct wide_exprs find_wide_exprs(const struct contents *contents) {
    const struct game *const game = contents->request->game;
    const struct expr *const rule = rule_expression(&game->rule);
    return (struct wide_exprs){{needs_wide(contents, &game->opening) ? &game->opening : NULL,
                                needs_wide(contents, rule) ? rule : NULL,
                                takes_condition(&game->takes)}};
}

bool limits_use(const struct contents *contents, enum expr_op op) {
    const struct wide_exprs exprs = find_wide_exprs(contents);
    bool uses = false;
    for (size_t i = 0; i < COUNT_OF(exprs.items); i++) {
        uses = uses || (exprs.items[i] != NULL && expr_uses(exprs.items[i], op));
    }
    return uses;
}

const char *limits_wide_type(const struct contents *contents) {
    const struct wide_exprs exprs = find_wide_exprs(contents);
    uint64_t magnitude = 0;
    for (size_t i = 0; i < COUNT_OF(exprs.items); i++) {
        if (exprs.items[i] != NULL) {
            magnitude = max_u64(magnitude, (uint64_t)examine(contents, exprs.items[i]).magnitude);
        }
    }
    return magnitude <= INT16_MAX ? "int" : magnitude <= INT32_MAX ? "int32_t" : "int64_t";
}

/* Prints the line that gives an argument its name in the expression, or says that it is unused. */
static void print_widening(struct sink *sink, const struct contents *contents, bool is_used,
                           const char *name, const char *argument) {
    if (is_used) {
        template_print(sink, contents, "    const pfx_wide_ %s = PFX_CAST_(pfx_wide_, %s);\n", name,
                       argument);
    } else {
        sink_format(sink, "    (void)%s;\n", argument);
    }
}

void limits_print_condition(struct sink *sink, const struct contents *contents) {
    const struct expr *const condition = takes_condition(&contents->request->game->takes);
    print_widening(sink, contents, expr_reads_take(condition), "take", "taken");
    print_widening(sink, contents, expr_reads_pile(condition), "balls", "pile");
    sink_put(sink, "    return ");
    header_print_expr(sink, condition, contents->prefix);
    sink_put(sink, ";\n");
}

static void print_wide_body(struct sink *sink, const struct contents *contents,
                            const struct expr *expr) {
    const char *const pile = expr_pile_name(expr->kind);
    if (expr_reads_take(expr)) {
        print_widening(sink, contents, true, "take", "taken");
    }
    print_widening(sink, contents, true, pile, "pile");
    template_print(sink, contents, "    const pfx_wide_ limit = ");
    header_print_expr(sink, expr, contents->prefix);
    template_print(sink, contents,
                   ";\n    return PFX_CAST_(uintN_t, limit < 0 ? 0 : limit < %s ? limit : %s);\n",
                   pile, pile);
}

/* The terms that have this sign, without it. */
static struct affine terms_with_sign(const struct affine *affine, int64_t sign) {
    const int64_t terms[] = {sign * affine->take_factor, sign * affine->pile_factor,
                             sign * affine->constant};
    return (struct affine){terms[0] > 0 ? terms[0] : 0, terms[1] > 0 ? terms[1] : 0,
                           terms[2] > 0 ? terms[2] : 0};
}

/* The bits of an unsigned type that holds every step. C gives a constant past INT32_MAX a signed
 * type of 64 bits, which only the widest type absorbs. */
static uint32_t affine_bits(const struct expr_node *root, uint32_t balls) {
    uint64_t largest = max_u64(balls, (uint64_t)root->denominator);
    uint64_t constant = (uint64_t)root->denominator;
    for (int64_t sign = -1; sign <= 1; sign += 2) {
        const struct affine terms = terms_with_sign(&root->affine, sign);
        largest =
            max_u64(largest, (uint64_t)affine_at(&terms, max_u32(balls, 1), max_u32(balls, 1)));
        constant =
            max_u64(constant, (uint64_t)(terms.take_factor | terms.pile_factor | terms.constant));
    }
    if (largest > UINT32_MAX || constant > INT32_MAX) {
        return 64;
    }
    return largest <= UINT8_MAX ? 8 : largest <= UINT16_MAX ? 16 : 32;
}

static void print_affine(struct sink *sink, const struct expr_node *root, const char *pile) {
    const struct affine adding = terms_with_sign(&root->affine, 1);
    const struct affine subtracting = terms_with_sign(&root->affine, -1);
    const bool subtracts = !affine_is_constant(&subtracting) || subtracting.constant != 0;
    const bool encloses = root->denominator > 1 && affine_binding(&root->affine) == BINDS_AS_SUM;
    if (subtracts) {
        affine_print(sink, &adding, pile, " ");
        sink_put(sink, " > ");
        affine_print(sink, &subtracting, pile, " ");
        sink_put(sink, " ? ");
    }
    sink_parenthesis(sink, encloses, '(');
    affine_print(sink, &root->affine, pile, " ");
    sink_parenthesis(sink, encloses, ')');
    if (root->denominator > 1) {
        sink_put(sink, " / ");
        sink_number(sink, root->denominator);
    }
    if (subtracts) {
        sink_put(sink, " : 0");
    }
}

/* Starts a cast to the unsigned type of these bits, unless they are 0. */
static void open_cast(struct sink *sink, const struct contents *contents, uint32_t bits) {
    if (bits != 0) {
        template_print(sink, contents, "PFX_CAST_(uint%u_t, ", bits);
    }
}

static void end_statement(struct sink *sink, bool has_cast) {
    sink_parenthesis(sink, has_cast, ')');
    sink_put(sink, ";\n");
}

/* Prints the line that gives an argument its name in the expression, in a type of these bits. */
static void print_conversion(struct sink *sink, const struct contents *contents, uint32_t bits,
                             const char *name, const char *argument) {
    const bool narrows = bits < contents->request->type_bits;
    sink_format(sink, "    const uint%u_t %s = ", bits, name);
    open_cast(sink, contents, narrows ? bits : 0);
    sink_put(sink, argument);
    end_statement(sink, narrows);
}

static void print_affine_body(struct sink *sink, const struct contents *contents,
                              const struct expr *expr, uint32_t bits) {
    const struct expr_node *const root = expr_root(expr);
    const char *const pile = expr_pile_name(expr->kind);
    if (bits != contents->request->type_bits) {
        if (root->affine.take_factor != 0) {
            print_conversion(sink, contents, bits, "take", "taken");
        }
        print_conversion(sink, contents, bits, pile, "pile");
    }
    /* C works in `int` at least, so a narrower result needs a cast, and so does a wider one. */
    const bool is_bare = root->denominator == 1 && affine_binding(&root->affine) == BINDS_AS_ATOM;
    const bool narrows = bits > contents->request->type_bits;
    const bool stays_within = root->affine.take_factor <= 0 &&
                              root->affine.pile_factor <= root->denominator &&
                              root->affine.constant <= 0;
    const uint32_t cast = stays_within && narrows ? contents->request->type_bits
                          : bits < 32 && !is_bare ? bits
                                                  : 0;
    if (stays_within) {
        sink_put(sink, "    return ");
    } else {
        sink_format(sink, "    const uint%u_t limit = ", bits);
    }
    open_cast(sink, contents, cast);
    print_affine(sink, root, pile);
    end_statement(sink, cast != 0);
    if (!stays_within) {
        sink_put(sink, "    return ");
        open_cast(sink, contents, narrows ? contents->request->type_bits : 0);
        sink_format(sink, "limit < %s ? limit : %s", pile, pile);
        end_statement(sink, narrows);
    }
}

/* The arguments have the expression's names if they have its type too, and otherwise stand-in
 * names. */
static void print_function(struct sink *sink, const struct contents *contents,
                           const struct expr *expr) {
    const bool is_trivial = is_whole_pile(contents, expr) || is_zero(contents, expr);
    const bool is_affine = expr_root(expr)->op == EXPR_AFFINE;
    const uint32_t bits = is_affine ? affine_bits(expr_root(expr), contents->request->balls) : 0;
    const bool converts = !is_trivial && bits != contents->request->type_bits;
    const char *const take = converts ? "taken" : "take";
    const char *const pile = converts ? "pile" : expr_pile_name(expr->kind);
    if (expr->kind == EXPR_OPENING) {
        template_print(sink, contents, "PFX_PRIVATE_ uintN_t pfx_opening_(uintN_t %s) {\n", pile);
    } else {
        template_print(sink, contents, "PFX_PRIVATE_ uintN_t pfx_rule_(uintN_t %s, uintN_t %s) {\n",
                       take, pile);
    }
    if (expr->kind == EXPR_RULE && (is_trivial || !expr_reads_take(expr))) {
        sink_format(sink, "    (void)%s;\n", take);
    }
    if (is_whole_pile(contents, expr)) {
        sink_format(sink, "    return %s;\n", pile);
    } else if (is_trivial) {
        sink_format(sink, "    (void)%s;\n    return 0;\n", pile);
    } else if (is_affine) {
        print_affine_body(sink, contents, expr, bits);
    } else {
        print_wide_body(sink, contents, expr);
    }
    sink_put(sink, "}\n");
}

void limits_print_opening(struct sink *sink, const struct contents *contents) {
    print_function(sink, contents, &contents->request->game->opening);
}

void limits_print_rule(struct sink *sink, const struct contents *contents) {
    print_function(sink, contents, &contents->request->game->rule.expr);
}
