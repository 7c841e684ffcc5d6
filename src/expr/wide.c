/* Works out a rule or an opening for piles of any size. `100000*take` leaves 64 bits long before
 * the piles end, so this needs 128 bits. C has no such type on 32-bit machines, so it uses a pair
 * of words. */
#include "expr/expr.h"

/* In two's complement. */
struct wide {
    uint64_t high;
    uint64_t low;
};

static struct wide multiply(uint64_t a, uint64_t b) {
    const uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX);
    const uint64_t middle = (a >> 32) * (b & UINT32_MAX) + (low >> 32);
    const uint64_t other = (a & UINT32_MAX) * (b >> 32) + (middle & UINT32_MAX);
    return (struct wide){(a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32), a * b};
}

static struct wide widen(int64_t number) {
    return (struct wide){number < 0 ? UINT64_MAX : 0, (uint64_t)number};
}

static bool is_negative(struct wide number) {
    return number.high > INT64_MAX;
}

static struct wide sum(struct wide a, struct wide b) {
    return (struct wide){a.high + b.high + (a.low + b.low < a.low), a.low + b.low};
}

static struct wide negated(struct wide number) {
    return sum((struct wide){~number.high, ~number.low}, widen(1));
}

static struct wide product(struct wide a, struct wide b) {
    const struct wide low = multiply(a.low, b.low);
    return (struct wide){low.high + a.high * b.low + a.low * b.high, low.low};
}

/* Long division. The high word must be less than the divisor, and that below 2^63. */
static uint64_t divide(struct wide number, uint64_t divisor) {
    if (number.high == 0) {
        return divisor == 1 ? number.low : number.low / divisor;
    }
    for (uint32_t bit = 0; bit < 64; bit++) {
        number = (struct wide){number.high << 1 | number.low >> 63, number.low << 1};
        if (number.high >= divisor) {
            number.high -= divisor;
            number.low |= 1;
        }
    }
    return number.low;
}

/* Rounded down. To flip the bits of a negative number, before and after, keeps that direction. */
static struct wide quotient(struct wide number, int64_t divisor) {
    const uint64_t flip = is_negative(number) ? UINT64_MAX : 0;
    const uint64_t high = number.high ^ flip;
    const uint64_t size = (uint64_t)divisor;
    return (struct wide){(high / size) ^ flip,
                         divide((struct wide){high % size, number.low ^ flip}, size) ^ flip};
}

static inline struct wide affine_numerator(const struct affine *affine, uint64_t take,
                                           uint64_t pile) {
    const struct wide of_take = product(widen(affine->take_factor), (struct wide){0, take});
    const struct wide of_pile = product(widen(affine->pile_factor), (struct wide){0, pile});
    return sum(sum(of_take, of_pile), widen(affine->constant));
}

/* As expr_apply. Outside a condition, only a positive constant divides. */
static struct wide apply(enum expr_op op, struct wide a, struct wide b, int64_t unit) {
    switch (op) {
    case EXPR_ADD:
        return sum(a, b);
    case EXPR_SUBTRACT:
        return sum(a, negated(b));
    case EXPR_MULTIPLY:
        return product(a, b);
    case EXPR_REMAINDER:
        return sum(a, negated(product(quotient(a, (int64_t)b.low), b)));
    case EXPR_MIN:
        return is_negative(sum(a, negated(b))) ? a : b;
    case EXPR_MAX:
        return is_negative(sum(a, negated(b))) ? b : a;
    case EXPR_FLOOR:
        return quotient(a, unit);
    case EXPR_CEIL:
        return negated(quotient(negated(a), unit));
    default:
        return a;
    }
}

static struct wide operand_value(const struct expr *expr, struct expr_operand operand,
                                 uint64_t take, uint64_t pile) {
    const struct expr_node *const node = &expr->nodes[operand.node];
    if (node->op == EXPR_AFFINE) {
        return product(affine_numerator(&node->affine, take, pile), widen(operand.scale));
    }
    const struct wide a = operand_value(expr, node->first, take, pile);
    const bool has_two = node->second.node != node->first.node;
    const struct wide b = has_two ? operand_value(expr, node->second, take, pile) : a;
    return product(apply(node->op, a, b, expr->nodes[node->first.node].denominator),
                   widen(operand.scale));
}

static inline uint64_t hold(struct wide numerator, int64_t denominator, uint64_t most) {
    if (is_negative(numerator)) {
        return 0;
    }
    return numerator.high >= (uint64_t)denominator
               ? most
               : min_u64(divide(numerator, (uint64_t)denominator), most);
}

uint64_t affine_wide_value(const struct affine *affine, int64_t denominator, uint64_t take,
                           uint64_t pile, uint64_t most) {
    return hold(affine_numerator(affine, take, pile), denominator, most);
}

uint64_t expr_wide_value(const struct expr *expr, uint64_t take, uint64_t pile, uint64_t most) {
    const struct expr_node *const root = expr_root(expr);
    if (root->op == EXPR_AFFINE) {
        return affine_wide_value(&root->affine, root->denominator, take, pile, most);
    }
    const struct expr_operand whole = {expr->count - 1, 1};
    return hold(operand_value(expr, whole, take, pile), root->denominator, most);
}
