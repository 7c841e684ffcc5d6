/* Works out an affine expression for piles of any size. `100000*take` leaves 64 bits long before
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

static void add_product(struct wide *sum, int64_t factor, uint64_t value) {
    /* A negative factor, read as unsigned, is too large by 2^64. */
    const struct wide product = multiply((uint64_t)factor, value);
    sum->low += product.low;
    sum->high += product.high - (factor < 0 ? value : 0) + (sum->low < product.low);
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

uint64_t affine_wide_value(const struct affine *affine, int64_t denominator, uint64_t take,
                           uint64_t pile, uint64_t most) {
    struct wide sum = {0};
    add_product(&sum, affine->take_factor, take);
    add_product(&sum, affine->pile_factor, pile);
    add_product(&sum, affine->constant, 1);
    if (sum.high > INT64_MAX) {
        return 0;
    }
    return sum.high >= (uint64_t)denominator ? most
                                             : min_u64(divide(sum, (uint64_t)denominator), most);
}

uint64_t expr_wide_value(const struct expr *expr, uint64_t take, uint64_t pile, uint64_t most) {
    const struct expr_node *const root = expr_root(expr);
    if (root->op == EXPR_AFFINE) {
        return affine_wide_value(&root->affine, root->denominator, take, pile, most);
    }
    const int64_t numerator = expr_numerator(expr, (int64_t)take, (int64_t)pile);
    return numerator > 0 ? min_u64((uint64_t)(numerator / root->denominator), most) : 0;
}
