#include "support/formula.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/random.h"

/* The kinds of node: n number, t take, l left, < min, > max, f floor, c ceil, and the operators. */

static void say(struct formula *formula, const char *text) {
    const size_t used = strlen(formula->text);
    (void)snprintf(formula->text + used, sizeof formula->text - used, "%s", text);
}

static size_t add(struct formula *formula, struct formula_node node) {
    formula->nodes[formula->count] = node;
    return formula->count++;
}

static size_t add_number(struct formula *formula, uint32_t tenths) {
    char text[16];
    (void)snprintf(text, sizeof text, tenths % 10 ? "%u.%u" : "%u", tenths / 10, tenths % 10);
    say(formula, text);
    return add(formula, (struct formula_node){.kind = 'n', .tenths = tenths});
}

static size_t add_leaf(struct formula *formula, uint64_t *state, bool is_rule) {
    static const uint32_t numbers[] = {0, 5, 10, 10, 15, 20, 20, 23, 30, 70};
    const uint32_t choice = random_below(state, 10);
    if (choice < 4) {
        return add_number(formula, numbers[random_below(state, 10)]);
    }
    const bool is_take = is_rule && choice < 9;
    const char *const other = is_rule ? "left" : "balls";
    say(formula, is_take ? "take" : other);
    return add(formula, (struct formula_node){.kind = is_take ? 't' : 'l'});
}

static size_t add_tree(struct formula *formula, uint64_t *state, bool is_rule, uint32_t depth) {
    static const char kinds[] = "++--**//%<>fc";
    static const char *const openings[] = {"(", "(",       "(",    "(",    "(",      "(",    "(",
                                           "(", "(floor(", "min(", "max(", "floor(", "ceil("};
    if (depth == 0 || random_below(state, 6) == 0) {
        return add_leaf(formula, state, is_rule);
    }
    const uint32_t choice = random_below(state, sizeof kinds - 1);
    struct formula_node node = {.kind = kinds[choice]};
    say(formula, openings[choice]);
    node.first = node.second = add_tree(formula, state, is_rule, depth - 1);
    if (node.kind == '%') {
        say(formula, ") % ");
        node.second = add_number(formula, 10 + 10 * random_below(state, 5));
    } else if (node.kind == '/') {
        say(formula, "/");
        node.second = add_number(formula, 5 + 5 * random_below(state, 6));
    } else if (node.kind != 'f' && node.kind != 'c') {
        const char sign[] = {node.kind, '\0'};
        say(formula, node.kind == '<' || node.kind == '>' ? ", " : sign);
        node.second = add_tree(formula, state, is_rule, depth - 1);
    }
    say(formula, ")");
    return add(formula, node);
}

struct formula formula_random(uint64_t *state, bool is_rule) {
    struct formula formula = {0};
    add_tree(&formula, state, is_rule, 1 + random_below(state, 3));
    return formula;
}

struct fraction {
    int64_t over;
    int64_t under;
};

static struct fraction reduced(int64_t over, int64_t under) {
    int64_t divisor = under;
    for (int64_t rest = llabs(over); rest != 0;) {
        const int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    if (divisor == 0) {
        abort();
    }
    return (struct fraction){over / divisor, under / divisor};
}

static int64_t round_down(int64_t over, int64_t under) {
    return over >= 0 ? over / under : -((under - 1 - over) / under);
}

static struct fraction evaluate(const struct formula *formula, size_t index, uint32_t take,
                                uint32_t left) {
    const struct formula_node node = formula->nodes[index];
    if (node.kind == 'n') {
        return reduced(node.tenths, 10);
    }
    if (node.kind == 't' || node.kind == 'l') {
        return (struct fraction){node.kind == 't' ? take : left, 1};
    }
    const struct fraction a = evaluate(formula, node.first, take, left);
    const struct fraction b = evaluate(formula, node.second, take, left);
    switch (node.kind) {
    case '+':
        return reduced(a.over * b.under + b.over * a.under, a.under * b.under);
    case '-':
        return reduced(a.over * b.under - b.over * a.under, a.under * b.under);
    case '*':
        return reduced(a.over * b.over, a.under * b.under);
    case '/':
        return reduced(a.over * b.under, a.under * b.over);
    case '%': {
        const int64_t whole = round_down(a.over, a.under);
        return (struct fraction){whole - b.over * round_down(whole, b.over), 1};
    }
    case 'f':
        return (struct fraction){round_down(a.over, a.under), 1};
    case 'c':
        return (struct fraction){-round_down(-a.over, a.under), 1};
    default:
        return (a.over * b.under < b.over * a.under) == (node.kind == '<') ? a : b;
    }
}

int32_t formula_limit(const struct formula *formula, uint32_t take, uint32_t left) {
    const struct fraction value = evaluate(formula, formula->count - 1, take, left);
    const int64_t limit = value.over > 0 ? value.over / value.under : 0;
    return (int32_t)(limit < left ? limit : left);
}
