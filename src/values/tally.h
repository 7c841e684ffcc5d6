/* The definitions of forced, turns and Grundy values: each follows from the values of the positions
 * that the moves lead to. A tally takes those in one at a time. Raising the limit by one adds at
 * most one move, so on its way a tally passes through the whole row. */
#pragma once

#include "base/bits.h"
#include "values/value.h"

struct tally {
    enum value kind;
    bool misere;
    int32_t value; /* of a position with the moves so far */

    bool has_moved;
    uint32_t best_score;
    uint32_t *reached; /* by Grundy value: the last `round` in which a move led to it */
    uint32_t round;
};

/* For moves to positions whose Grundy values are at most `largest`, as they are for piles of up to
 * that size. It ends by freeing `reached`. */
static inline struct tally tally_open(enum value kind, bool misere, uint32_t largest) {
    return (struct tally){.kind = kind,
                          .misere = misere,
                          .reached = memory_zeroed((size_t)largest + 2, sizeof(uint32_t))};
}

/* Starts on a new position. */
static inline void tally_restart(struct tally *tally) {
    tally->value = value_without_moves(tally->kind, tally->misere);
    tally->has_moved = false;
    tally->best_score = 0;
    tally->round++;
}

static inline void tally_add(struct tally *tally, int32_t next) {
    if (tally->kind == VALUE_FORCED) {
        /* Complete means that every move leads to an anti-complete position, and the reverse. */
        tally->value = !tally->has_moved || tally->value == -next ? -next : 0;
    } else if (tally->kind == VALUE_TURNS) {
        tally->best_score = max_u32(tally->best_score, turns_score((uint32_t)next, tally->misere));
        tally->value = (int32_t)turns_of_score(tally->best_score);
    } else {
        /* The Grundy value is the smallest that no move reaches. */
        tally->reached[next] = tally->round;
        while (tally->reached[tally->value] == tally->round) {
            tally->value++;
        }
    }
    tally->has_moved = true;
}

/* Adds `nearest[-i]` for each bit i. For Grundy values, it is quicker to mark them all first. */
static inline void tally_add_block(struct tally *tally, const int32_t *nearest, uint64_t bits) {
    for (uint64_t rest = bits & (bits - 1); tally->kind == VALUE_GRUNDY && rest != 0;
         rest &= rest - 1) {
        tally->reached[*(nearest - bits_lowest(rest))] = tally->round;
    }
    do {
        tally_add(tally, *(nearest - bits_lowest(bits)));
    } while (tally->kind != VALUE_GRUNDY && (bits &= bits - 1) != 0);
}

/* Whether no further move can change the value: a result that depends on the play stays so. */
static inline bool tally_is_final(const struct tally *tally) {
    return tally->kind == VALUE_FORCED && tally->value == 0;
}
