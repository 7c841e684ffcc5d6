/* Who wins several piles, from their Grundy values.
 *
 * In normal play, by the theorem of Sprague and Grundy, the player to move loses exactly when the
 * XOR of the values is 0.
 *
 * In misere play of a subtraction game, take the same values of normal play, and call a value of 2
 * or more large. If some value is large, the player to move loses exactly when the XOR is 0. If
 * none is, that player loses exactly when it is 1. This is Bouton's rule for nim, as Ferguson
 * extended it.
 *
 * Why: no move keeps the XOR, and one large value alone never gives the XOR 0, so no move leads
 * from one of these losing positions to another. Every other position that has a move can reach
 * one. With two large values, move as in normal play. With one, lower it to 0 or 1, whichever makes
 * the XOR 1. With none, turn a 1 into a 0, or else a 0 into a 1.
 *
 * Only that last move needs a subtraction game. There, with s as the smallest take, a pile n has
 * the value 1 exactly when n - s has the value 0. So a pile n of value 0 that has a move goes to n
 * - s, which is not 0, and so has a take t to a 0. Then the same t leads from n to a 1.
 *
 * The claim about n and n - s holds by induction. If n - s is 0, then n reaches a 0; and if it
 * reached a 1 by t, then n - s would reach a 0 by t. If n is 1, and n - s reached a 0 by t, then n
 * would reach a 1 by t. */
#pragma once

#include "base/util.h"

/* Starts zeroed, but for `misere`. */
struct sum_total {
    bool misere;
    uint64_t xor_of_values;
    size_t large_count;
};

static inline void sum_total_add(struct sum_total *total, uint64_t value) {
    total->xor_of_values ^= value;
    total->large_count += value > 1;
}

/* The XOR with which the player to move loses. */
static inline uint64_t sum_total_losing_xor(const struct sum_total *total) {
    return total->misere && total->large_count == 0;
}

static inline bool sum_total_wins(const struct sum_total *total) {
    return total->xor_of_values != sum_total_losing_xor(total);
}

/* A move in a pile of this value wins exactly when it leaves the value that this returns. */
static inline uint64_t sum_total_wanted(const struct sum_total *total, uint64_t value) {
    const struct sum_total others = {total->misere, total->xor_of_values ^ value,
                                     total->large_count - (value > 1)};
    return others.xor_of_values ^ sum_total_losing_xor(&others);
}
