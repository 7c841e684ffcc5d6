/* Recursive descent over this grammar. A rule or an opening is a sum, and a condition is an `any`.
 * Parentheses and arguments hold what the whole may be, and each operator then checks that it has
 * numbers or tests, as it needs them.
 *
 *     any        = all { "or" all }
 *     all        = negation { "and" negation }
 *     negation   = "not" negation | comparison
 *     comparison = sum [ ("==" | "!=" | "<" | "<=" | ">" | ">=") sum ]
 *     sum        = product { ("+" | "-") product }
 *     product    = factor { ["*" | "/" | "%"] factor }
 *     factor     = ("+" | "-") factor | number | name | "(" whole ")" | call
 *     call       = name "(" whole ["," whole] ")"
 *
 * A product needs no operator after a number or ")", if a name or "(" follows. */
#include "expr/expr.h"

#include <ctype.h>
#include <strings.h>

#include "base/text.h"
#include "expr/build.h"
#include "expr/doubts.h"
#include "expr/math.h"
#include "expr/print.h"

struct parser {
    struct expr *expr;
    const char *source;
    const char *at;
    uint32_t depth;
    bool after_name;
    const char *noted; /* how far the source has gone into the spellings as typed */
    struct typed_formula typed;
    struct error *error;
};

/* Every way to write an operator but a function. A sign stands before any shorter one that starts
 * it. */
static const struct sign {
    const char *text;
    enum expr_op op;
} signs[] = {{"or", EXPR_OR},     {"||", EXPR_OR},      {"and", EXPR_AND},    {"&&", EXPR_AND},
             {"==", EXPR_EQUAL},  {"=", EXPR_EQUAL},    {"!=", EXPR_UNEQUAL}, {"not", EXPR_NOT},
             {"!", EXPR_NOT},     {"<=", EXPR_AT_MOST}, {"<", EXPR_LESS},     {">=", EXPR_AT_LEAST},
             {">", EXPR_GREATER}, {"+", EXPR_ADD},      {"-", EXPR_SUBTRACT}, {"*", EXPR_MULTIPLY},
             {"/", EXPR_DIVIDE},  {"%", EXPR_REMAINDER}};

/* What people bring from other languages, and the message for it. None of these ever parses. Where
 * two fit, the first counts. */
#define NO_POWERS "there are no powers; multiply, as in take*take, or write a number's digits out"
#define NO_BRACKETS                                                                                \
    "there are no brackets for rounding; write floor(x) to round down, and ceil(x) to round up"
#define NO_SETS "there are no sets; write take == 1 or take == 2, or list them with --takes"
static const struct {
    const char *text;
    const char *message;
    bool needs_condition;
} slips[] = {
    {"**", NO_POWERS, false},
    {"^", NO_POWERS, false},
    {u8"\u230A", NO_BRACKETS, false},
    {u8"\u2308", NO_BRACKETS, false},
    {u8"\u00B7", "between digits, this dot could be a decimal point or a product; write . or *",
     false},
    {"sqrt", "there is no sqrt; square both sides, as in --only-if 'take*take <= balls'", false},
    {"//", "there is no //; write floor(n/2) for n//2", false},
    {"mod", "there is no mod; compare a remainder, as in take % 3 == 1", true},
    {"mod", "there is no mod; write a % b for the remainder", false},
    {"in", NO_SETS, true},
    {"not in", "there are no sets; write take != 1 and take != 2", true},
    {"<>", "write != for 'is not equal to'", true},
    {"!==", "write != for 'is not equal to'", true},
    {"===", "write == for 'is equal to'", true},
    {"=<", "write <= for 'is at most'", true},
    {"=>", "write >= for 'is at least'", true}};

static bool parse_operand(struct parser *parser, enum binding level, bool is_test);
static bool parse_level(struct parser *parser, enum binding level);

static bool is_condition(const struct parser *parser) {
    return parser->expr->kind == EXPR_CONDITION;
}

/* The level of all that the expression may be. */
static enum binding whole_level(const struct parser *parser) {
    return is_condition(parser) ? BINDS_AS_OR : BINDS_AS_SUM;
}

static bool continues_name(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

/* Whether `text` stands at `at` in any case, and not just as the start of a longer word. */
static bool stands_at(const char *at, const char *text) {
    const size_t length = strlen(text);
    return strncasecmp(at, text, length) == 0 && !(is_letter(*text) && continues_name(at[length]));
}

/* If a slip has stopped the parser, that is the true cause. The parser may have read the first
 * characters of a sign as an operator, as the `<` of `<>`. */
static bool refuse(const struct parser *parser, const char *place, const char *cause) {
    const size_t read = (size_t)(parser->at - parser->source);
    for (size_t i = COUNT_OF(slips); i-- > 0;) {
        const size_t reach = is_letter(*slips[i].text) ? 1 : strlen(slips[i].text);
        for (size_t back = 0; back < reach && back <= read; back++) {
            if ((is_condition(parser) || !slips[i].needs_condition) &&
                stands_at(parser->at - back, slips[i].text)) {
                place = parser->at - back;
                cause = slips[i].message;
            }
        }
    }
    error_set(parser->error, "%s", cause);
    error_point_at(parser->error, parser->source, (size_t)(place - parser->source));
    return false;
}

static void append(struct expr_spelling *spelling, const char *start, const char *end) {
    char *to = spelling->text + strlen(spelling->text);
    for (; start < end && *start != '\0'; start++) {
        *to++ = (char)(is_space(*start) ? ' ' : tolower((unsigned char)*start));
    }
}

/* Notes how the source is typed up to `end`, in case the canonical spelling is too long to use. */
static void note_typed(struct parser *parser, const char *end, bool is_pile) {
    static const char n[] = "n";
    append(&parser->expr->spelling, parser->noted, end);
    append(&parser->expr->with_n, is_pile ? n : parser->noted, is_pile ? n + 1 : end);
    parser->noted = end;
}

static char peek(struct parser *parser) {
    parser->at = skip_spaces(parser->at);
    return *parser->at;
}

/* The operator that comes next, if there is one that this kind of expression has; else NULL. */
static const struct sign *peek_sign(struct parser *parser) {
    peek(parser);
    for (const struct sign *sign = signs; sign < signs + COUNT_OF(signs); sign++) {
        if (stands_at(parser->at, sign->text)) {
            return is_condition(parser) || !expr_op_is_test(sign->op) ? sign : NULL;
        }
    }
    return NULL;
}

/* Steps over `wanted`, which ends an operand: ',' or ')' or the end of the text. */
static bool expect(struct parser *parser, char wanted) {
    const char found = peek(parser);
    if (found == wanted) {
        parser->at += found != '\0';
        parser->after_name = false;
        return true;
    }
    const char *cause = is_condition(parser) ? "expected an operator; use one of + - * / % == != < "
                                               "<= > >=, or join tests with 'and' or 'or'"
                                             : "expected an operator; use one of + - * / %";
    if (found == ',') {
        cause = "unexpected comma; write decimals with a point (1.5), thousands with no mark, "
                "and two values in min() or max()";
    } else if (found == ')') {
        cause = wanted != ','          ? "this ')' closes nothing; remove it"
                : is_condition(parser) ? "a value is missing; min, max and gcd take two"
                                       : "a value is missing; min and max take two";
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

/* Applies an operator of two operands, the second of which has just been read. */
static bool apply_typed(struct parser *parser, struct typed_operator *typed, size_t first,
                        const char *place) {
    const struct expr_node *const second = expr_root(parser->expr);
    typed->end = parser->at;
    typed->node = parser->expr->count;
    typed->ends_in_constant = second->op == EXPR_AFFINE && affine_is_constant(&second->affine);
    parser->typed.operators[parser->typed.count++] = *typed;
    return apply(parser, typed->op, first, place);
}

static bool parse_number(struct parser *parser) {
    const char *const start = parser->at;
    const char *const point = start + strspn(start, "0123456789");
    const char *end = *point == '.' ? point + 1 + strspn(point + 1, "0123456789") : point;
    parser->at = end;
    parser->after_name = false;
    if ((*end == 'e' || *end == 'E') && is_digit(end[1 + (end[1] == '+' || end[1] == '-')])) {
        return refuse(parser, end,
                      "a formula has no exponents; write the digits out, as in 1000000");
    }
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
    const char *const start = ++parser->at;
    if (!parse_operand(parser, whole_level(parser), false)) {
        return false;
    }
    const size_t first = parser->expr->count - 1;
    if (op != EXPR_MIN && op != EXPR_MAX && op != EXPR_GCD) {
        return expect(parser, ')') && apply(parser, op, first, name);
    }
    peek(parser);
    struct typed_operator typed = {start, start, parser->at, .op = op};
    return expect(parser, ',') && parse_operand(parser, whole_level(parser), false) &&
           (peek(parser) != ')' || apply_typed(parser, &typed, first, name)) && expect(parser, ')');
}

/* Whether the text from `start` to the parser's place is `name`. */
static bool has_read(const struct parser *parser, const char *start, const char *name) {
    const size_t length = (size_t)(parser->at - start);
    return strlen(name) == length && strncasecmp(start, name, length) == 0;
}

static bool parse_name(struct parser *parser) {
    static const char *const unknown[] = {
        [EXPR_RULE] = "unknown name; a rule has take (or t), left (the balls after the take), min, "
                      "max, floor and ceil",
        [EXPR_OPENING] = "unknown name; an opening has balls (or n), min, max, floor and ceil",
        [EXPR_CONDITION] = "unknown name; a condition has take (or t), balls (or n), left, min, "
                           "max, floor, ceil, gcd, is_prime and is_square"};
    static const enum expr_op functions[] = {EXPR_MIN, EXPR_MAX,      EXPR_FLOOR,    EXPR_CEIL,
                                             EXPR_GCD, EXPR_IS_PRIME, EXPR_IS_SQUARE};
    struct expr *const expr = parser->expr;
    const char *const start = parser->at;
    while (continues_name(*parser->at)) {
        parser->at++;
    }
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (has_read(parser, start, expr_op_name(functions[i])) &&
            (functions[i] < EXPR_GCD || is_condition(parser))) {
            return parse_call(parser, functions[i], start);
        }
    }

    const bool take = expr->kind != EXPR_OPENING &&
                      (has_read(parser, start, "take") || has_read(parser, start, "t"));
    const bool pile = expr->kind == EXPR_RULE
                          ? has_read(parser, start, "left")
                          : has_read(parser, start, "balls") || has_read(parser, start, "n");
    const bool difference = is_condition(parser) && has_read(parser, start, "left");
    if (!take && !pile && !difference) {
        parser->at = start;
        return refuse(parser, start, unknown[expr->kind]);
    }
    expr->mentions.take |= take;
    expr->mentions.pile |= pile;
    expr->spelling.has_take |= take && parser->at > start + 1;
    expr->spelling.has_pile |= pile && parser->at > start + 1;
    note_typed(parser, start, false);
    note_typed(parser, parser->at, pile);
    parser->after_name = true;
    expr_push_affine(expr, (struct affine){take - difference, pile + difference, 0}, 1);
    return true;
}

/* Parses what follows "not" or a sign, which is one level deeper. */
static bool parse_deeper(struct parser *parser, enum binding level, bool is_test) {
    parser->depth++;
    const bool ok = parse_operand(parser, level, is_test);
    parser->depth--;
    return ok;
}

static bool parse_factor(struct parser *parser) {
    const char next = peek(parser);
    const char *const start = parser->at;
    if (parser->depth > EXPR_MAX_DEPTH) {
        return refuse(parser, start, "more than 50 levels deep; use fewer parentheses");
    }
    if (next == '-' || next == '+') {
        const size_t zero = parser->expr->count;
        expr_push_affine(parser->expr, (struct affine){0}, 1);
        parser->at++;
        return parse_deeper(parser, BINDS_AS_ATOM, false) &&
               apply(parser, next == '-' ? EXPR_SUBTRACT : EXPR_ADD, zero, start);
    }
    parser->depth++;
    bool ok = false;
    if (is_digit(next) || (next == '.' && is_digit(start[1]))) {
        ok = parse_number(parser);
    } else if (is_letter(next) && peek_sign(parser) == NULL) {
        ok = parse_name(parser);
    } else if (next == '(') {
        parser->at++;
        ok = parse_level(parser, whole_level(parser)) && expect(parser, ')');
    } else if ((stands_at(start, "and") || stands_at(start, "or")) &&
               start[strspn(start, "ANDORandor ")] == '(') {
        ok = refuse(parser, start,
                    "'and' and 'or' stand between two tests; write a and b, not AND(a,b)");
    } else {
        ok = refuse(parser, start, "a value is missing; expected a number, a name or '('");
    }
    parser->depth--;
    return ok;
}

static bool parse_negation(struct parser *parser) {
    const struct sign *const sign = peek_sign(parser);
    if (sign == NULL || sign->op != EXPR_NOT) {
        return parse_level(parser, BINDS_AS_COMPARISON);
    }
    const char *const place = parser->at;
    parser->at += strlen(sign->text);
    return parse_deeper(parser, BINDS_AS_NOT, true) &&
           apply(parser, EXPR_NOT, parser->expr->count - 1, place);
}

/* Checks the last node, which the text from `start` on has made. */
static bool require(const struct parser *parser, const char *start, bool is_test) {
    const enum expr_op op = expr_root(parser->expr)->op;
    if (is_test && op == EXPR_REMAINDER) {
        return refuse(parser, start,
                      "this is a remainder, where a test belongs; compare it with 0: "
                      "balls % take == 0 if the take must be a divisor, and != 0 if it must not");
    }
    return expr_op_is_test(op) == is_test ||
           refuse(parser, start,
                  is_test
                      ? "this is a number, where a test belongs; compare it, as in take % 2 == 1"
                      : "this is a test, where a number belongs; join tests with 'and' or 'or'");
}

static bool parse_operand(struct parser *parser, enum binding level, bool is_test) {
    peek(parser);
    const char *const start = parser->at;
    return parse_level(parser, level) && require(parser, start, is_test);
}

/* The operator of this level that comes next, or NULL. */
static const struct sign *peek_operator(struct parser *parser, enum binding level) {
    static const struct sign implied = {"", EXPR_MULTIPLY};
    const struct sign *sign = peek_sign(parser);
    if (sign == NULL && !parser->after_name && (is_letter(*parser->at) || *parser->at == '(')) {
        sign = &implied;
    }
    return sign != NULL && expr_op_binding(sign->op) == level ? sign : NULL;
}

/* Parses operands of the next level, and the operators of this level between them. */
static bool parse_level(struct parser *parser, enum binding level) {
    if (level == BINDS_AS_ATOM || level == BINDS_AS_NOT) {
        return level == BINDS_AS_ATOM ? parse_factor(parser) : parse_negation(parser);
    }
    peek(parser);
    const char *const start = parser->at;
    const bool joins_tests = level < BINDS_AS_NOT;
    bool ok = parse_level(parser, level + 1);
    const char *last_place = start;
    for (const struct sign *sign = NULL; ok && (sign = peek_operator(parser, level)) != NULL;) {
        const size_t first = parser->expr->count - 1;
        const char *const place = parser->at;
        if (level == BINDS_AS_COMPARISON && last_place != start) {
            return refuse(
                parser, place,
                "comparisons cannot be chained; join two with 'and', as in 1 < take and take < 3");
        }
        parser->at += strlen(sign->text);
        peek(parser);
        const char *const blamed = sign->op == EXPR_DIVIDE ? parser->at : place;
        struct typed_operator typed = {start, last_place, place, .op = sign->op};
        ok = require(parser, start, joins_tests) && parse_operand(parser, level + 1, joins_tests) &&
             apply_typed(parser, &typed, first, blamed);
        if (!ok) {
            doubts_add_hint(&typed, parser->error);
        }
        last_place = place;
    }
    return ok;
}

static bool parse_whole(struct parser *parser) {
    const char *const source = parser->source;
    const size_t length = strlen(source);
    if (length > EXPR_MAX_LENGTH) {
        return FAIL(parser->error, "longer than 1,000 characters; shorten it%s",
                    is_condition(parser) ? "" : ", or use --rule-file");
    }
    if (!parse_level(parser, whole_level(parser)) || !expect(parser, '\0') ||
        !require(parser, source + strspn(source, " "), is_condition(parser))) {
        return false;
    }
    note_typed(parser, source + length, false);
    expr_spell(parser->expr);
    return true;
}

bool expr_parse(struct expr *expr, enum expr_kind kind, const char *source, enum expr_origin origin,
                struct error *error) {
    *expr =
        (struct expr){.kind = kind, .nodes = memory_zeroed(EXPR_MAX_NODES, sizeof *expr->nodes)};
    char *const plain = memory_copy_text(source);
    text_replace_pasted_signs(plain);
    struct parser parser = {
        .expr = expr,
        .source = plain,
        .at = plain,
        .noted = plain,
        .typed = {plain, memory_zeroed(EXPR_MAX_LENGTH, sizeof(struct typed_operator)), 0},
        .error = error};
    const bool ok =
        parse_whole(&parser) && (origin == EXPR_STORED || doubts_weigh(&parser.typed, expr, error));
    free(parser.typed.operators);
    free(plain);
    return ok;
}
