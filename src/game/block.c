/* To walk the tree for each take would cost far more than its arithmetic does. So each node is
 * worked out for a whole block of takes: a number as 64 values, and a test as a word of bits. A
 * node is asked only about the takes that are still in question, as after the first test of `and`.
 *
 * - A part that does not read `take` is worked out once for the pile.
 * - A part that reads only `take`, or only `left`, has the same values at every pile, but for a
 *   shift. It is worked out once, as a column, and each block reads a stretch of that.
 * - An inequality that turns only once is settled by the block's two ends, if they agree.
 *
 * Under `is_prime(take) and take <= balls/2`, a block thus costs one word and two comparisons. */
#include "game/block.h"

#include "expr/math.h"

/* Past these sizes, a column or a table of primes would cost a large game too much memory. */
enum { MOST_COLUMN_WORDS = 1 << 17, MOST_SIEVED = 1 << 24 };

/* A block that has no take outside this mask, its first four, is quicker to try one by one. */
enum { FEW_TAKES_MASK = 0xF };

/* The takes from `first` to `last` of one pile. */
struct trial {
    const struct condition *condition;
    uint32_t balls;
    uint32_t first;
    uint32_t last;
};

static void fill_column(const struct condition *condition, struct expr_operand operand,
                        bool is_test, uint32_t pile) {
    struct part_cache *const cache = &condition->caches[operand.node];
    free(cache->column);
    cache->column = is_test ? bits_make(pile) : memory_zeroed(pile + WORD_BITS, sizeof(uint64_t));
    cache->column_pile = pile;
    for (uint32_t take = 1; take <= pile; take++) {
        if (!is_test) {
            cache->column[take] =
                (uint64_t)expr_operand_value(&condition->expr, operand, take, pile);
        } else if (expr_holds(&condition->expr, operand.node, take, pile, condition->factors)) {
            bits_add(cache->column, take);
        }
    }
}

/* Where the block starts in the operand's column, which grows if it must; 0 if it has none. */
static inline uint32_t find_in_column(const struct trial *trial, struct expr_operand operand,
                                      bool is_test) {
    const struct condition_part *const part = &trial->condition->parts[operand.node];
    const struct part_cache *const cache = &trial->condition->caches[operand.node];
    const uint32_t needed = part->is_of_take ? trial->last : trial->balls - trial->first + 1;
    const uint32_t most =
        min_u32(trial->condition->reach, MOST_COLUMN_WORDS * (is_test ? WORD_BITS : 1));
    if (!(part->is_of_take || part->is_of_left) || needed > most) {
        return 0;
    }
    if (needed > cache->column_pile) {
        fill_column(trial->condition, operand, is_test, min_u32(2 * needed, most));
    }
    return part->is_of_take ? trial->first : cache->column_pile + 1 - needed;
}

/* The values of an operand that changes by the same step with each take. One that does not read
 * `take` has the step 0, and keeps its values for as long as the pile stays. */
static const int64_t *find_even_steps(const struct trial *trial, struct expr_operand operand) {
    const struct expr *const expr = &trial->condition->expr;
    struct part_cache *const cache = &trial->condition->caches[operand.node];
    const int64_t take_factor = expr->nodes[operand.node].affine.take_factor;
    if (take_factor != 0 || cache->values_pile != trial->balls) {
        const uint64_t step = (uint64_t)operand.scale * (uint64_t)take_factor;
        uint64_t value = (uint64_t)expr_operand_value(expr, operand, trial->first, trial->balls);
        for (size_t i = 0; i < WORD_BITS; i++, value += step) {
            cache->values[i] = (int64_t)value;
        }
        cache->values_pile = trial->balls;
    }
    return cache->values;
}

/* A sum, a difference or a product, which wraps around in place of overflowing. */
static inline uint64_t apply_wrapping(enum expr_op op, uint64_t a, uint64_t b) {
    switch (op) {
    case EXPR_ADD:
        return a + b;
    case EXPR_SUBTRACT:
        return a - b;
    default:
        return a * b;
    }
}

/* The operand's 64 values. Those that were not asked for mean nothing, and may wrap around. */
static const int64_t *find_values(const struct trial *trial, struct expr_operand operand,
                                  uint64_t asked) {
    const struct expr *const expr = &trial->condition->expr;
    const struct expr_node *const node = &expr->nodes[operand.node];
    const enum expr_op op = node->op;
    if (op == EXPR_AFFINE || !part_reads_take(&trial->condition->parts[operand.node])) {
        return find_even_steps(trial, operand);
    }
    struct part_cache *const cache = &trial->condition->caches[operand.node];
    const uint32_t place = find_in_column(trial, operand, false);
    if (place != 0) {
        return (const int64_t *)&cache->column[place];
    }
    const int64_t *const a = find_values(trial, node->first, asked);
    const int64_t *const b =
        node->second.node != node->first.node ? find_values(trial, node->second, asked) : a;
    if (op == EXPR_ADD || op == EXPR_SUBTRACT || op == EXPR_MULTIPLY) {
        for (size_t i = 0; i < WORD_BITS; i++) {
            const uint64_t value = apply_wrapping(op, (uint64_t)a[i], (uint64_t)b[i]);
            cache->values[i] = (int64_t)((uint64_t)operand.scale * value);
        }
        return cache->values;
    }
    for (; asked != 0; asked &= asked - 1) { /* a remainder is common enough to skip the switch */
        const uint32_t i = bits_lowest(asked);
        const int64_t value =
            op == EXPR_REMAINDER ? expr_remainder(a[i], b[i]) : expr_apply(expr, node, a[i], b[i]);
        cache->values[i] = operand.scale * value;
    }
    return cache->values;
}

static uint64_t select_numbers(const struct trial *trial, const struct expr_node *node,
                               uint64_t asked) {
    struct factor_table *const factors = trial->condition->factors;
    const int64_t *const numbers = find_values(trial, node->first, asked);
    uint64_t passed = 0;
    for (; asked != 0; asked &= asked - 1) {
        const uint32_t i = bits_lowest(asked);
        if (node->op == EXPR_IS_PRIME && numbers[i] > factors->last && numbers[i] < MOST_SIEVED) {
            factor_table_grow(factors, (uint32_t)numbers[i]);
        }
        passed |= (uint64_t)expr_test_number(node->op, numbers[i], factors) << i;
    }
    return passed;
}

static uint64_t where_equal(const int64_t *a, const int64_t *b) {
    uint64_t bits = 0;
#pragma GCC unroll 64
    for (size_t i = 0; i < WORD_BITS; i++) {
        bits |= (uint64_t)(a[i] == b[i]) << i;
    }
    return bits;
}

static uint64_t where_less(const int64_t *a, const int64_t *b) {
    uint64_t bits = 0;
#pragma GCC unroll 64
    for (size_t i = 0; i < WORD_BITS; i++) {
        bits |= (uint64_t)(a[i] < b[i]) << i;
    }
    return bits;
}

static uint64_t select_compared(const struct trial *trial, const struct expr_node *node,
                                uint64_t asked) {
    const int64_t *const first = find_values(trial, node->first, asked);
    const int64_t *const second = find_values(trial, node->second, asked);
    switch (node->op) {
    case EXPR_EQUAL:
        return asked & where_equal(first, second);
    case EXPR_UNEQUAL:
        return asked & ~where_equal(first, second);
    case EXPR_LESS:
        return asked & where_less(first, second);
    case EXPR_AT_LEAST:
        return asked & ~where_less(first, second);
    case EXPR_GREATER:
        return asked & where_less(second, first);
    default: /* EXPR_AT_MOST */
        return asked & ~where_less(second, first);
    }
}

static bool holds(const struct trial *trial, size_t index, uint32_t take) {
    return expr_holds(&trial->condition->expr, index, take, trial->balls,
                      trial->condition->factors);
}

/* If the difference of its sides moves only one way, an inequality turns at most once. That is not
 * so of `==` and `!=`, which can turn and turn back between the two ends. */
static uint64_t select_by_inequality(const struct trial *trial, size_t index, uint64_t asked) {
    if (trial->condition->parts[index].direction != 0) {
        const bool at_first = holds(trial, index, trial->first);
        if (at_first == holds(trial, index, trial->last)) {
            return at_first ? asked : 0;
        }
    }
    return select_compared(trial, &trial->condition->expr.nodes[index], asked);
}

/* Those of the asked takes that pass the test at this node. */
static uint64_t select_takes(const struct trial *trial, size_t index, uint64_t asked) {
    const struct expr_node *const node = &trial->condition->expr.nodes[index];
    if (asked == 0) {
        return 0;
    }
    if (!part_reads_take(&trial->condition->parts[index])) {
        return holds(trial, index, trial->first) ? asked : 0;
    }
    const uint32_t place = find_in_column(trial, (struct expr_operand){index, 1}, true);
    if (place != 0) {
        return asked & bits_from(trial->condition->caches[index].column, place);
    }
    switch (node->op) {
    case EXPR_NOT:
        return asked & ~select_takes(trial, node->first.node, asked);
    case EXPR_AND: {
        const uint64_t passed = select_takes(trial, node->first.node, asked);
        return select_takes(trial, node->second.node, passed);
    }
    case EXPR_OR: {
        const uint64_t passed = select_takes(trial, node->first.node, asked);
        return passed | select_takes(trial, node->second.node, asked & ~passed);
    }
    case EXPR_IS_PRIME:
    case EXPR_IS_SQUARE:
        return select_numbers(trial, node, asked);
    case EXPR_EQUAL:
    case EXPR_UNEQUAL:
        return select_compared(trial, node, asked);
    default:
        return select_by_inequality(trial, index, asked);
    }
}

static uint64_t select_one_by_one(const struct condition *condition, uint32_t balls,
                                  struct take_block block) {
    uint64_t passed = 0;
    for (; block.bits != 0; block.bits &= block.bits - 1) {
        const uint32_t i = bits_lowest(block.bits);
        passed |= (uint64_t)condition_holds(condition, balls, block.first + i) << i;
    }
    return passed;
}

uint64_t block_select(const struct condition *condition, uint32_t balls, struct take_block block) {
    if ((block.bits & ~(uint64_t)FEW_TAKES_MASK) == 0) {
        return select_one_by_one(condition, balls, block);
    }
    const uint32_t low = bits_lowest(block.bits);
    const uint32_t high = bits_highest(block.bits);
    const struct trial trial = {condition, balls, block.first + low, block.first + high};
    return select_takes(&trial, condition->expr.count - 1, block.bits >> low) << low;
}
