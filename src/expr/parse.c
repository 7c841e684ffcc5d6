/* Recursive descent over this grammar:
 *
 *     sum     = product { ("+" | "-") product }
 *     product = factor { ["*" | "/" | "%"] factor }    no operator: a number or ")", then a name
 *     factor  = ("+" | "-") factor | number | name     or "("
 *             | "(" sum ")" | name "(" sum ["," sum] ")"
 */
#include "expr/expr.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "expr/build.h"
#include "expr/math.h"
#include "expr/print.h"

struct parser {
    struct expr *expr;
    const char *source;
    const char *at;
    uint32_t depth;
    bool after_name;
    const char *noted; /* how far the source has gone into the spellings as typed */
    struct error *error;
};

static bool parse_sum(struct parser *parser);

static bool refuse(const struct parser *parser, const char *place, const char *cause) {
    error_set(parser->error, "%s", cause);
    error_point_at(parser->error, parser->source, (size_t)(place - parser->source));
    return false;
}

static void append(struct expr_spelling *spelling, const char *start, const char *end) {
    char *to = spelling->text + strlen(spelling->text);
    for (; start < end && *start != '\0'; start++) {
        if (!is_space(*start)) {
            *to++ = (char)tolower((unsigned char)*start);
        }
    }
}

/* Notes how the source is typed up to `end`, in case the canonical spelling is too long to use. */
static void note_typed(struct parser *parser, const char *end, bool is_left) {
    static const char n[] = "n";
    append(&parser->expr->spelling, parser->noted, end);
    append(&parser->expr->with_n, is_left ? n : parser->noted, is_left ? n + 1 : end);
    parser->noted = end;
}

static char peek(struct parser *parser) {
    while (is_space(*parser->at)) {
        parser->at++;
    }
    return *parser->at;
}

/* Steps over `wanted`, which ends a sum: ',' or ')' or the end of the text. */
static bool expect(struct parser *parser, char wanted) {
    const char found = peek(parser);
    if (found == wanted) {
        parser->at++;
        parser->after_name = false;
        return true;
    }
    const char *cause = "expected an operator; use one of + - * / %";
    if (found == ',') {
        cause = "unexpected comma; write decimals with a point (1.5), thousands with no mark, "
                "and two values in min() or max()";
    } else if (found == ')') {
        cause = wanted == ',' ? "a value is missing; min and max take two"
                              : "this ')' closes nothing; remove it";
    } else if (found == '\0') {
        cause = "a '(' is still open; add the rest and a ')'";
    }
    return refuse(parser, parser->at, cause);
}

static bool apply(const struct parser *parser, enum expr_op op, size_t first, const char *place) {
    parser->expr->mentions.min_or_remainder |= op == EXPR_MIN || op == EXPR_REMAINDER;
    const char *const flaw = expr_push_operator(parser->expr, op, first);
    return flaw == NULL || refuse(parser, place, flaw);
}

static bool parse_number(struct parser *parser) {
    const char *const start = parser->at;
    const char *const point = start + strspn(start, "0123456789");
    const char *end = *point == '.' ? point + 1 + strspn(point + 1, "0123456789") : point;
    parser->at = end;
    parser->after_name = false;
    while (end > point + 1 && end[-1] == '0') {
        end--;
    }

    bool overflow = false;
    int64_t numerator = 0;
    int64_t denominator = 1;
    for (const char *digit = start; digit < end; digit++) {
        if (digit != point) {
            numerator = checked_multiply(numerator, 10, &overflow);
            numerator = checked_add(numerator, *digit - '0', &overflow);
            denominator = checked_multiply(denominator, digit > point ? 10 : 1, &overflow);
        }
    }
    expr_push_affine(parser->expr, (struct affine){.constant = numerator}, denominator);
    return !overflow || refuse(parser, start, "this number overflows 64 bits; use fewer digits");
}

static bool parse_call(struct parser *parser, enum expr_op op, const char *name) {
    if (peek(parser) != '(') {
        return refuse(parser, parser->at, "expected '(' after the name of a function");
    }
    parser->at++;
    if (!parse_sum(parser)) {
        return false;
    }
    const size_t first = parser->expr->count - 1;
    if ((op == EXPR_MIN || op == EXPR_MAX) && !(expect(parser, ',') && parse_sum(parser))) {
        return false;
    }
    return expect(parser, ')') && apply(parser, op, first, name);
}

/* Whether the text from `start` to the parser's place is `name`. */
static bool has_read(const struct parser *parser, const char *start, const char *name) {
    const size_t length = (size_t)(parser->at - start);
    return strlen(name) == length && strncasecmp(start, name, length) == 0;
}

static bool parse_name(struct parser *parser) {
    struct expr *const expr = parser->expr;
    const char *const start = parser->at;
    while (is_letter(*parser->at) || is_digit(*parser->at) || *parser->at == '_') {
        parser->at++;
    }
    static const enum expr_op functions[] = {EXPR_MIN, EXPR_MAX, EXPR_FLOOR, EXPR_CEIL};
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (has_read(parser, start, expr_op_name(functions[i]))) {
            return parse_call(parser, functions[i], start);
        }
    }

    const bool is_rule = expr->kind == EXPR_RULE;
    const bool take = is_rule && (has_read(parser, start, "take") || has_read(parser, start, "t"));
    const bool left = is_rule ? has_read(parser, start, "left")
                              : has_read(parser, start, "balls") || has_read(parser, start, "n");
    if (!take && !left) {
        return refuse(parser, start,
                      is_rule ? "unknown name; a rule has take (or t), left (the balls after the "
                                "take), min, max, floor and ceil"
                              : "unknown name; an opening has balls (or n), min, max, floor and "
                                "ceil");
    }
    expr->mentions.take |= take;
    expr->mentions.left |= left;
    expr->spelling.has_take |= take && parser->at > start + 1;
    expr->spelling.has_left |= left && parser->at > start + 1;
    note_typed(parser, start, false);
    note_typed(parser, parser->at, left);
    parser->after_name = true;
    expr_push_affine(expr, (struct affine){take, left, 0}, 1);
    return true;
}

static bool parse_factor(struct parser *parser) {
    const char next = peek(parser);
    const char *const start = parser->at;
    if (parser->depth > EXPR_MAX_DEPTH) {
        return refuse(parser, start, "more than 50 levels deep; use fewer parentheses");
    }
    parser->depth++;
    bool ok = false;
    if (is_digit(next) || (next == '.' && is_digit(start[1]))) {
        ok = parse_number(parser);
    } else if (is_letter(next)) {
        ok = parse_name(parser);
    } else if (next == '(') {
        parser->at++;
        ok = parse_sum(parser) && expect(parser, ')');
    } else if (next == '-' || next == '+') {
        const size_t zero = parser->expr->count;
        expr_push_affine(parser->expr, (struct affine){0}, 1);
        parser->at++;
        ok = parse_factor(parser) &&
             apply(parser, next == '-' ? EXPR_SUBTRACT : EXPR_ADD, zero, start);
    } else {
        ok = refuse(parser, start, "a value is missing; expected a number, a name or '('");
    }
    parser->depth--;
    return ok;
}

static bool parse_product(struct parser *parser) {
    bool ok = parse_factor(parser);
    while (ok) {
        const char next = peek(parser);
        const bool implied = !parser->after_name && (is_letter(next) || next == '(');
        if (!implied && next != '*' && next != '/' && next != '%') {
            break;
        }
        const enum expr_op op = next == '/'   ? EXPR_DIVIDE
                                : next == '%' ? EXPR_REMAINDER
                                              : EXPR_MULTIPLY;
        const size_t first = parser->expr->count - 1;
        const char *const sign = parser->at;
        parser->at += !implied;
        peek(parser);
        const char *const place = op == EXPR_DIVIDE ? parser->at : sign;
        ok = parse_factor(parser) && apply(parser, op, first, place);
    }
    return ok;
}

static bool parse_sum(struct parser *parser) {
    bool ok = parse_product(parser);
    while (ok && (peek(parser) == '+' || peek(parser) == '-')) {
        const char *const sign = parser->at++;
        const size_t first = parser->expr->count - 1;
        ok = parse_product(parser) &&
             apply(parser, *sign == '+' ? EXPR_ADD : EXPR_SUBTRACT, first, sign);
    }
    return ok;
}

bool expr_parse(struct expr *expr, enum expr_kind kind, const char *source, struct error *error) {
    *expr =
        (struct expr){.kind = kind, .nodes = memory_zeroed(EXPR_MAX_NODES, sizeof *expr->nodes)};
    const size_t length = strlen(source);
    if (length > EXPR_MAX_LENGTH) {
        return FAIL(error, "longer than 1,000 characters; shorten it, or use --rule-file");
    }
    struct parser parser = {
        .expr = expr, .source = source, .at = source, .noted = source, .error = error};
    if (!parse_sum(&parser) || !expect(&parser, '\0')) {
        return false;
    }
    note_typed(&parser, source + length, false);
    expr_spell(expr);
    return true;
}
