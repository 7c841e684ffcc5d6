/* What a cell (balls, k) of the 2D table can hold. */
#pragma once

#include "base/util.h"

/* k is the limit, except under VALUE_TAKE, where it is the exact take. */
enum value { VALUE_WIN, VALUE_TAKE, VALUE_FORCED, VALUE_TURNS, VALUE_GRUNDY, VALUE_COUNT };

/* The forced, turns or Grundy value of a position that has no legal take. */
static inline int32_t value_without_moves(enum value value, bool misere) {
    return value != VALUE_FORCED ? 0 : misere ? 1 : -1;
}

/* The winner hurries and the loser delays. So any winning move is better than any losing one; of
 * winning moves the quickest is best, and of losing moves the slowest. A score puts that order into
 * one number, from the turns that the move leaves. Whether their count is odd or even tells who
 * moves last, and so who wins. No move has the score 0. */
static inline uint32_t turns_score(uint32_t turns_left, bool misere) {
    return (turns_left % 2 == 1) == misere ? UINT32_MAX - turns_left : turns_left + 1;
}

/* The turns of a position whose best move has this score. Without a move, the score is 0. */
static inline uint32_t turns_of_score(uint32_t score) {
    return score > INT32_MAX ? UINT32_MAX - score + 1 : score;
}
