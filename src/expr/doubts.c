#include "expr/doubts.h"

#include <strings.h>

#include "base/util.h"

/* The source from `start` to `end` without its outer spaces, as the arguments of "%.*s". */
#define PIECE(start, end) trimmed_length(start, end), skip_spaces(start)
static int trimmed_length(const char *start, const char *end) {
    while (is_space(end[-1])) {
        end--;
    }
    return (int)(end - skip_spaces(start));
}

/* The start of the number that touches `sign`, or `sign` itself if none does. */
static const char *number_before(const char *start, const char *sign) {
    while (sign > start && (is_digit(sign[-1]) || sign[-1] == '.')) {
        sign--;
    }
    return sign;
}

/* People do write the remainders 12%take and 2%3 without spaces. */
bool doubts_sees_percentage(const char *start, const char *sign) {
    const char *const after = sign + 1;
    return *sign == '%' && number_before(start, sign) < sign && !is_digit(*after) &&
           strncasecmp(after, "t", 1) != 0;
}

static void doubt_percentage(struct sink *doubts, struct typed_run run) {
    const char *const number = number_before(run.start, run.sign);
    const char *const operand = skip_spaces(run.sign + 1);
    sink_format(doubts,
                "'%.*s' is read as a remainder, not as a percentage; write '%.*s %% %.*s' for the "
                "remainder, or '%.15g",
                PIECE(number, run.end), PIECE(number, run.sign), PIECE(operand, run.end),
                strtod(number, NULL) / 100);
    if (*operand == '+' || *operand == '-') { /* after a percentage, that would be an operator */
        sink_write(doubts, run.sign + 1, (size_t)(operand - run.sign - 1));
    } else {
        sink_char(doubts, '*');
    }
    sink_format(doubts, "%.*s' for the percentage%c", PIECE(operand, run.end), '\0');
}

static void doubt_implied_product(struct expr *expr, struct typed_run run) {
    sink_format(&expr->doubts, "'%.*s' is read as '(%.*s)*%.*s'; write that",
                PIECE(run.start, run.end), PIECE(run.start, run.sign), PIECE(run.sign, run.end));
    if (expr->kind == EXPR_CONDITION) { /* elsewhere only a constant may follow a `%` */
        sink_format(&expr->doubts, ", or '%.*s %% (%.*s*%.*s)' for the remainder by the product",
                    PIECE(run.start, run.earlier_sign), PIECE(run.earlier_sign + 1, run.sign),
                    PIECE(run.sign, run.end));
    }
    sink_char(&expr->doubts, '\0');
}

void doubts_weigh_product(struct expr *expr, struct typed_run run) {
    if (doubts_sees_percentage(run.start, run.sign)) {
        doubt_percentage(&expr->doubts, run);
    } else if (*run.earlier_sign == '%' && (is_letter(*run.sign) || *run.sign == '(')) {
        doubt_implied_product(expr, run);
    }
}

/* Whether a minus follows a number somewhere from `start` to `end`. */
static bool subtracts_from_number(const char *start, const char *end) {
    for (const char *at = start; at < end; at++) {
        if (is_digit(*at) && *skip_spaces(at + 1) == '-') {
            return true;
        }
    }
    return false;
}

/* `take != 1-3` seems to name the takes 1 to 3, as it would in --takes. */
static void weigh_side(struct expr *expr, struct expr_operand side, const char *start,
                       const char *end) {
    const struct expr_node *const node = &expr->nodes[side.node];
    if (node->op == EXPR_AFFINE && affine_is_constant(&node->affine) && node->affine.constant < 0 &&
        subtracts_from_number(start, end)) {
        sink_format(&expr->doubts,
                    "'%.*s' is a subtraction here, and gives a negative number; a range needs two "
                    "comparisons, such as 'take >= 1 and take <= 3' for the takes from 1 to 3, or "
                    "'take < 1 or take > 3' for all others",
                    PIECE(start, end));
        sink_char(&expr->doubts, '\0');
    }
}

void doubts_weigh_comparison(struct expr *expr, struct typed_run run) {
    const struct expr_node *const comparison = expr_root(expr);
    weigh_side(expr, comparison->first, run.start, run.sign);
    weigh_side(expr, comparison->second, run.sign + strspn(run.sign, "=!<>"), run.end);
}
