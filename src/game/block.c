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

/* A block of only its first four takes is quicker to try one by one. */
enum { FEW_TAKES = 0xF };

/* The takes from `first` to `last` of one pile. */
struct trial {
    const struct condition *condition;
    uint32_t balls;
    uint32_t first;
    uint32_t last;
};

static void fill_column(const struct condition *condition, struct expr_operand operand,
                        bool is_test, uint32_t pile) {
    struct condition_part *const part = &condition->parts[operand.node];
    free(part->column);
    part->column = is_test ? bits_make(pile) : memory_zeroed(pile + WORD_BITS, sizeof(uint64_t));
    part->column_pile = pile;
    for (uint32_t take = 1; take <= pile; take++) {
        if (!is_test) {
            part->column[take] =
                (uint64_t)expr_operand_value(&condition->expr, operand, take, pile);
        } else if (expr_holds(&condition->expr, operand.node, take, pile, condition->factors)) {
            bits_add(part->column, take);
        }
    }
}

/* Where the block starts in the operand's column, which grows if it must; 0 if it has none. */
static inline uint32_t find_in_column(const struct trial *trial, struct expr_operand operand,
                                      bool is_test) {
    const struct condition_part *const part = &trial->condition->parts[operand.node];
    const uint32_t needed = part->is_of_take ? trial->last : trial->balls - trial->first + 1;
    const uint32_t most =
        min_u32(trial->condition->reach, MOST_COLUMN_WORDS * (is_test ? WORD_BITS : 1));
    if (!(part->is_of_take || part->is_of_left) || needed > most) {
        return 0;
    }
    if (needed > part->column_pile) {
        fill_column(trial->condition, operand, is_test, min_u32(2 * needed, most));
    }
    return part->is_of_take ? trial->first : part->column_pile + 1 - needed;
}

/* The operand's 64 values. Those that were not asked for mean nothing, and may wrap around. */
static const int64_t *find_values(const struct trial *trial, struct expr_operand operand,
                                  uint64_t asked) {
    const struct expr *const expr = &trial->condition->expr;
    const struct expr_node *const node = &expr->nodes[operand.node];
    const enum expr_op op = node->op;
    struct condition_part *const part = &trial->condition->parts[operand.node];
    if (op == EXPR_AFFINE || !part_reads_take(part)) {
        if (part->values_pile != trial->balls || part_reads_take(part)) {
            const uint64_t step = (uint64_t)operand.scale * (uint64_t)node->affine.take_factor;
            uint64_t value =
                (uint64_t)expr_operand_value(expr, operand, trial->first, trial->balls);
            for (size_t i = 0; i < WORD_BITS; i++, value += step) {
                part->values[i] = (int64_t)value;
            }
            part->values_pile = trial->balls;
        }
        return part->values;
    }
    const uint32_t place = find_in_column(trial, operand, false);
    if (place != 0) {
        return (const int64_t *)&part->column[place];
    }
    const int64_t *const a = find_values(trial, node->first, asked);
    const int64_t *const b =
        node->second.node != node->first.node ? find_values(trial, node->second, asked) : a;
    if (op == EXPR_ADD || op == EXPR_SUBTRACT || op == EXPR_MULTIPLY) {
        for (size_t i = 0; i < WORD_BITS; i++) {
            const uint64_t x = (uint64_t)a[i];
            const uint64_t y = (uint64_t)b[i];
            const uint64_t value = op == EXPR_MULTIPLY ? x * y : op == EXPR_ADD ? x + y : x - y;
            part->values[i] = (int64_t)((uint64_t)operand.scale * value);
        }
        return part->values;
    }
    for (; asked != 0; asked &= asked - 1) { /* a remainder is common enough to skip the switch */
        const uint32_t i = bits_lowest(asked);
        part->values[i] =
            operand.scale * (op == EXPR_REMAINDER ? expr_remainder(a[i], b[i])
                                                  : expr_apply(expr, node, a[i], b[i]));
    }
    return part->values;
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

/* Each comparison is `==` or `<`, perhaps with its sides swapped, or the negation of that. */
static uint64_t select_compared(const struct trial *trial, const struct expr_node *node,
                                uint64_t asked) {
    const bool is_equality = node->op == EXPR_EQUAL || node->op == EXPR_UNEQUAL;
    const bool is_swapped = node->op == EXPR_GREATER || node->op == EXPR_AT_MOST;
    const int64_t *const a = find_values(trial, is_swapped ? node->second : node->first, asked);
    const int64_t *const b = find_values(trial, is_swapped ? node->first : node->second, asked);
    uint64_t bits = 0;
#pragma GCC unroll 64
    for (size_t i = 0; i < WORD_BITS; i++) {
        bits |= (uint64_t)(is_equality ? a[i] == b[i] : a[i] < b[i]) << i;
    }
    return asked & (expr_op_accepts(node->op, is_equality  ? 0
                                              : is_swapped ? 1
                                                           : -1)
                        ? bits
                        : ~bits);
}

static bool holds(const struct trial *trial, size_t index, uint32_t take) {
    return expr_holds(&trial->condition->expr, index, take, trial->balls,
                      trial->condition->factors);
}

static uint64_t select_takes(const struct trial *trial, size_t index, uint64_t asked) {
    const struct expr_node *const node = &trial->condition->expr.nodes[index];
    const struct condition_part *const part = &trial->condition->parts[index];
    if (asked == 0 || !part_reads_take(part)) {
        return asked != 0 && holds(trial, index, trial->first) ? asked : 0;
    }
    const uint32_t place = find_in_column(trial, (struct expr_operand){index, 1}, true);
    if (place != 0) {
        return asked & bits_from(part->column, place);
    }
    if (node->op == EXPR_NOT || node->op == EXPR_AND || node->op == EXPR_OR) {
        const uint64_t passed = select_takes(trial, node->first.node, asked);
        return node->op == EXPR_NOT ? asked & ~passed
               : node->op == EXPR_AND
                   ? select_takes(trial, node->second.node, passed)
                   : passed | select_takes(trial, node->second.node, asked & ~passed);
    }
    if (node->op == EXPR_IS_PRIME || node->op == EXPR_IS_SQUARE) {
        return select_numbers(trial, node, asked);
    }
    if (part->direction != 0 && node->op != EXPR_EQUAL && node->op != EXPR_UNEQUAL) {
        const bool at_first = holds(trial, index, trial->first);
        if (at_first == holds(trial, index, trial->last)) {
            return at_first ? asked : 0;
        }
    }
    return select_compared(trial, node, asked);
}

uint64_t block_select(const struct condition *condition, uint32_t balls, struct take_block block) {
    if (block.bits <= FEW_TAKES) {
        uint64_t passed = 0;
        for (; block.bits != 0; block.bits &= block.bits - 1) {
            const uint32_t i = bits_lowest(block.bits);
            passed |= (uint64_t)condition_holds(condition, balls, block.first + i) << i;
        }
        return passed;
    }
    const uint32_t low = bits_lowest(block.bits);
    const uint32_t high = WORD_BITS - 1 - (uint32_t)__builtin_clzll(block.bits);
    const struct trial trial = {condition, balls, block.first + low, block.first + high};
    return select_takes(&trial, condition->expr.count - 1, block.bits >> low) << low;
}
