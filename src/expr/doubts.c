#include "expr/doubts.h"

#include <inttypes.h>

#include "expr/examine.h"
#include "expr/piece.h"
#include "expr/print.h"

enum {
    MOST_LISTED = 1000000000, /* the largest take that --takes accepts */
    MOST_REPEATED = 20        /* characters of a formula that are parsed again for advice */
};

static struct piece whole_of(const struct typed_operator *typed) {
    return piece_between(typed->start, typed->end);
}

static struct piece first_of(const struct typed_operator *typed) {
    return piece_between(typed->start, typed->sign);
}

/* No operand starts with one of these signs, so they all belong to the operator. */
static struct piece second_of(const struct typed_operator *typed) {
    return piece_between(typed->sign + strspn(typed->sign, "=!<>*/%,"), typed->end);
}

static bool is_comparison(const struct typed_operator *typed) {
    return expr_op_binding(typed->op) == BINDS_AS_COMPARISON;
}

/* Ends a message whose cause and advice are set. */
static bool refuse_at(const struct typed_formula *formula, const char *place, struct error *error) {
    error_point_at(error, formula->source, (size_t)(place - formula->source));
    return false;
}

/* People write the remainder 2%3, but no percentage has a digit after its sign. */
static bool looks_like_percentage(const struct typed_operator *typed) {
    return *typed->sign == '%' && !piece_is_empty(piece_last_number(first_of(typed))) &&
           !is_digit(*skip_spaces(typed->sign + 1));
}

/* Adds the operator and its operands in quotes, with a decimal for the percentage. */
static void append_percentage(const struct typed_operator *typed, struct error *error) {
    const struct piece number = piece_last_number(first_of(typed));
    const struct piece second = second_of(typed);
    const char *const point = memchr(number.start, '.', (size_t)(number.end - number.start));
    const struct piece decimals = {point != NULL ? point + 1 : number.end, number.end};
    const uint64_t whole = strtoull(number.start, NULL, 10);
    error_append(error, "'%.*s%" PRIu64 ".%" PRIu64, (int)(number.start - typed->start),
                 typed->start, whole / 100, whole / 10 % 10);
    if (whole % 10 != 0 || !piece_is_empty(decimals)) {
        error_append(error, "%" PRIu64 "%.*s", whole % 10, PIECE(decimals));
    }
    /* After a percentage, a sign is an operator. */
    const bool has_sign = *second.start == '+' || *second.start == '-';
    error_append(error, "%s%.*s'", has_sign ? "" : "*", PIECE(second));
}

void doubts_add_hint(const struct typed_operator *typed, struct error *error) {
    if (!looks_like_percentage(typed)) {
        return;
    }
    error_append(error, "\nThere are no percentages, and %% is a remainder; write ");
    if (typed->end != NULL) {
        append_percentage(typed, error);
    } else {
        error_append(error, "50%% of x as 0.5*x");
    }
    error_append(error, ".");
}

static bool fills_parentheses(const struct typed_formula *formula, struct piece piece) {
    const struct piece before = piece_between(formula->source, piece.start);
    return !piece_is_empty(before) && before.end[-1] == '(' && *skip_spaces(piece.end) == ')';
}

/* A percentage is hardly ever set equal to a number, or compared with 0. This tells whether `side`
 * is the piece, with or without parentheses, and the test is of that kind. */
static bool is_set_against_number(struct piece piece, struct piece side, enum expr_op op,
                                  struct piece other) {
    while (side.start < piece.start && piece.end < side.end && *side.start == '(' &&
           side.end[-1] == ')') {
        side = piece_between(side.start + 1, side.end - 1);
    }
    const struct piece number = piece_unwrapped(other);
    return side.start == piece.start && side.end == piece.end && piece_is_number(number) &&
           (op == EXPR_EQUAL || op == EXPR_UNEQUAL || strtod(number.start, NULL) == 0);
}

static bool is_plainly_remainder(const struct typed_formula *formula,
                                 const struct typed_operator *typed) {
    const struct piece whole = whole_of(typed);
    for (size_t i = 0; i < formula->count; i++) {
        const struct typed_operator *const test = &formula->operators[i];
        if (is_comparison(test) &&
            (is_set_against_number(whole, first_of(test), test->op, second_of(test)) ||
             is_set_against_number(whole, second_of(test), test->op, first_of(test)))) {
            return true;
        }
    }
    return fills_parentheses(formula, whole) && is_space(typed->sign[-1]) &&
           is_space(typed->sign[1]);
}

static bool weigh_percentage(const struct typed_formula *formula,
                             const struct typed_operator *typed, struct error *error) {
    if (!looks_like_percentage(typed) || is_plainly_remainder(formula, typed)) {
        return true;
    }
    error_set(error, "'%.*s' could be a percentage or a remainder; write ", PIECE(whole_of(typed)));
    append_percentage(typed, error);
    error_append(error, " for the percentage, or '(%.*s %% %.*s)' for the remainder",
                 PIECE(first_of(typed)), PIECE(second_of(typed)));
    return refuse_at(formula, typed->sign, error);
}

/* Whether the product follows a fraction of two numbers, as in 3/2 take, and no other division. */
static bool follows_fraction(const struct typed_operator *typed) {
    const struct piece above = piece_between(typed->start, typed->earlier_sign);
    const struct piece numerator = piece_last_number(above);
    const struct piece before = piece_between(above.start, numerator.start);
    return *typed->earlier_sign == '/' && !piece_is_empty(numerator) &&
           piece_is_number(piece_between(typed->earlier_sign + 1, typed->sign)) &&
           (piece_is_empty(before) || (before.end[-1] != '/' && before.end[-1] != '%'));
}

static bool weigh_implied_product(const struct typed_formula *formula,
                                  const struct typed_operator *typed, enum expr_kind kind,
                                  struct error *error) {
    const char divides = *typed->earlier_sign;
    if (typed->op != EXPR_MULTIPLY || *typed->sign == '*' || (divides != '%' && divides != '/') ||
        follows_fraction(typed)) {
        return true;
    }
    const struct piece second = second_of(typed);
    error_set(error, "'%.*s' could multiply or divide by '%.*s'; write '(%.*s)*%.*s' to multiply",
              PIECE(whole_of(typed)), PIECE(second), PIECE(first_of(typed)), PIECE(second));
    if (typed->ends_in_constant || (divides == '%' && kind == EXPR_CONDITION)) {
        error_append(error, ", or '%.*s %c (%.*s*%.*s)' to divide",
                     PIECE(piece_between(typed->start, typed->earlier_sign)), divides,
                     PIECE(piece_between(typed->earlier_sign + 1, typed->sign)), PIECE(second));
    } else {
        error_append(error, ". To divide by it is not possible, since it is not a constant");
    }
    return refuse_at(formula, typed->sign, error);
}

/* Splits a piece that starts with a number and a minus. Otherwise both parts are empty. */
static void split_at_minus(struct piece piece, struct piece *from, struct piece *to) {
    *from = piece_first_number(piece);
    const char *const minus = skip_spaces(from->end);
    const bool has_minus = !piece_is_empty(*from) && minus < piece.end && *minus == '-';
    from->end = has_minus ? from->end : from->start;
    *to = piece_between(has_minus ? minus + 1 : piece.end, piece.end);
}

/* `take != 1-3` seems to name the takes 1 to 3, as it would in --takes. */
static bool weigh_range(const struct typed_formula *formula, const struct typed_operator *typed,
                        struct piece side, struct piece other, struct error *error) {
    struct piece from;
    struct piece to;
    split_at_minus(piece_unwrapped(side), &from, &to);
    if (!piece_is_number(to) || strtod(from.start, NULL) >= strtod(to.start, NULL)) {
        return true;
    }
    error_set(error, "'%.*s' could be a range or a subtraction; write ", PIECE(whole_of(typed)));
    if (typed->op == EXPR_UNEQUAL) {
        error_append(error, "'(%.*s < %.*s or %.*s > %.*s)' for outside the range", PIECE(other),
                     PIECE(from), PIECE(other), PIECE(to));
    } else {
        error_append(error, "'(%.*s >= %.*s and %.*s <= %.*s)' for within the range", PIECE(other),
                     PIECE(from), PIECE(other), PIECE(to));
    }
    error_append(error, ", or '%.*s-(%.*s-%.*s)%.*s' for the negative number",
                 (int)(side.start - typed->start), typed->start, PIECE(to), PIECE(from),
                 (int)(whole_of(typed).end - side.end), side.end);
    return refuse_at(formula, side.start, error);
}

/* Whether the node is take, balls or left. */
static bool is_name(const struct expr_node *node) {
    const struct affine *const affine = &node->affine;
    const bool is_take = affine->take_factor == 1 && affine->pile_factor == 0;
    const bool is_pile_or_left =
        affine->pile_factor == 1 && (affine->take_factor == 0 || affine->take_factor == -1);
    return node->denominator == 1 && affine->constant == 0 && (is_take || is_pile_or_left);
}

static bool is_share(const struct expr_node *node) {
    return affine_is_constant(&node->affine) && node->affine.constant > 0 &&
           node->affine.constant < node->denominator;
}

static void append_share_of_pile(const struct expr_node *share, enum expr_kind kind,
                                 struct error *error) {
    struct sink text = {0};
    affine_print(&text, &(struct affine){.pile_factor = share->affine.constant},
                 expr_pile_name(kind), "");
    error_append(error, "%s/%" PRId64, sink_text(&text), share->denominator);
    sink_free(&text);
}

/* `take <= 1/2` seems to allow half the pile. The tree is weighed and not the text, since a header
 * would spell `take+0 <= 0.5` in that way too. */
static bool weigh_share(const struct typed_formula *formula, const struct typed_operator *typed,
                        const struct expr *expr, struct error *error) {
    const struct expr_node *const first = &expr->nodes[expr->nodes[typed->node].first.node];
    const struct expr_node *const second = &expr->nodes[expr->nodes[typed->node].second.node];
    const bool is_name_first = is_name(first) && is_share(second);
    if (!is_name_first && !(is_share(first) && is_name(second))) {
        return true;
    }
    const struct piece whole = whole_of(typed);
    const struct piece name = is_name_first ? first_of(typed) : second_of(typed);
    const struct piece share = is_name_first ? second_of(typed) : first_of(typed);
    error_set(error, "'%.*s' could be about a share of the pile or a part of one ball; write '%.*s",
              PIECE(whole), (int)(share.start - whole.start), whole.start);
    append_share_of_pile(is_name_first ? second : first, expr->kind, error);

    /* A whole number is either 0, and so below the share, or else above it. */
    const bool holds_at_zero = expr_op_accepts(typed->op, is_name_first ? -1 : 1);
    const bool holds_above = expr_op_accepts(typed->op, is_name_first ? 1 : -1);
    error_append(error, "%.*s' for the share, or '%.*s %s %d' for the part of a ball",
                 (int)(whole.end - share.end), share.end, PIECE(name), holds_above ? ">=" : "<",
                 holds_at_zero != holds_above);
    return refuse_at(formula, share.start, error);
}

/* A factor such as 1.500*take has decimals, but a number that stands by itself may be a count. */
static bool weigh_thousands(const struct typed_formula *formula, struct piece piece,
                            struct error *error) {
    const ptrdiff_t length = piece.end - piece.start;
    if (!piece_is_number(piece) || length < 5 || length > 7 || piece.end[-4] != '.' ||
        *piece.start == '0') {
        return true;
    }
    const struct piece whole = {piece.start, piece.end - 4};
    const struct piece rest = {piece.end - 3, piece.end};
    struct piece shorter = piece;
    while (shorter.end > whole.end && (shorter.end[-1] == '0' || shorter.end[-1] == '.')) {
        shorter.end--;
    }
    error_set(error,
              "'%.*s' could have thousands or decimals; write '%.*s%.*s' for the thousands, or "
              "'%.*s%s' for the decimals",
              PIECE(piece), PIECE(whole), PIECE(rest), PIECE(shorter),
              shorter.end == piece.end ? "0" : "");
    return refuse_at(formula, piece.start, error);
}

static bool weigh_operator(const struct typed_formula *formula, const struct typed_operator *typed,
                           const struct expr *expr, struct error *error) {
    if (expr_op_binding(typed->op) == BINDS_AS_PRODUCT) {
        return weigh_percentage(formula, typed, error) &&
               weigh_implied_product(formula, typed, expr->kind, error);
    }
    if (!is_comparison(typed) && typed->op != EXPR_MIN && typed->op != EXPR_MAX) {
        return true;
    }
    const struct piece first = first_of(typed);
    const struct piece second = second_of(typed);
    return weigh_thousands(formula, first, error) && weigh_thousands(formula, second, error) &&
           (!is_comparison(typed) || (weigh_range(formula, typed, first, second, error) &&
                                      weigh_range(formula, typed, second, first, error) &&
                                      weigh_share(formula, typed, expr, error)));
}

static bool is_accepted(struct piece piece, enum expr_kind kind) {
    char *const source = memory_copy_start(piece.start, (size_t)(piece.end - piece.start));
    struct expr expr;
    struct error ignored;
    const bool ok = expr_parse(&expr, kind, source, EXPR_TYPED, &ignored);
    expr_free(&expr);
    free(source);
    return ok;
}

static bool is_listable(struct piece piece) {
    return piece_is_number(piece) &&
           strspn(piece.start, "0123456789") == (size_t)(piece.end - piece.start) &&
           strtoull(piece.start, NULL, 10) <= MOST_LISTED;
}

/* Says what to type for the game that was probably meant: a share, or "from 1 to". */
static void append_likely_limit(struct piece source, const struct expr *expr, struct error *error) {
    const struct expr_node *const root = expr_root(expr);
    const char *const option = expr_option_name(expr->kind);
    struct piece from;
    struct piece to;
    split_at_minus(source, &from, &to);
    const uint64_t least = max_u64(strtoull(source.start, NULL, 10), 1);
    if (is_share(root)) {
        error_append(error, "%s '", option);
        append_share_of_pile(root, expr->kind, error);
        error_append(error, "' for that share of the pile, or ");
    } else if (expr->kind == EXPR_RULE && is_listable(from) && is_listable(to) &&
               strtoull(to.start, NULL, 10) >= least) {
        error_append(error, "--takes %" PRIu64 "-%.*s for the takes from %" PRIu64 " to %.*s, or ",
                     least, PIECE(to), least, PIECE(to));
    } else if (!piece_is_empty(from) && least == 1 && to.end - to.start < MOST_REPEATED &&
               is_accepted(to, expr->kind)) {
        error_append(error, "%s '%.*s' for the takes from 1 to that, or ", option, PIECE(to));
    } else {
        error_append(error, "the largest take that is to be allowed, or ");
    }
}

/* A pile of 1 does not count, since whoever types 1-balls has not meant that either. */
static bool weigh_limit(const struct typed_formula *formula, const struct expr *expr,
                        struct error *error) {
    const struct piece source = piece_between(formula->source, strchr(formula->source, '\0'));
    const struct range limits =
        expr_examine(expr, (struct range){1, ENDLESS}, (struct range){2, ENDLESS}).value;
    const bool says_zero = piece_is_number(source) && expr_is_affine(expr, (struct affine){0}, 1);
    if (limits.high > 0 || says_zero) {
        return weigh_thousands(formula, source, error);
    }
    error_set(error,
              "this limit is below 1 for every pile of two or more, so it allows no take; write ");
    append_likely_limit(source, expr, error);
    error_append(error, "%s 0 to allow none", expr_option_name(expr->kind));
    return refuse_at(formula, source.start, error);
}

bool doubts_weigh(const struct typed_formula *formula, const struct expr *expr,
                  struct error *error) {
    for (size_t i = 0; i < formula->count; i++) {
        if (!weigh_operator(formula, &formula->operators[i], expr, error)) {
            return false;
        }
    }
    return expr->kind == EXPR_CONDITION || weigh_limit(formula, expr, error);
}
