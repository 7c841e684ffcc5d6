#include "piles.h"

#include <stdlib.h>

/* The pile's `wins` must be known. */
static void find_turns_and_forced(struct reference_pile *piles, uint32_t n, const uint32_t *takes,
                                  uint32_t count, bool misere) {
    struct reference_pile *const pile = &piles[n];
    uint32_t quickest_win = UINT32_MAX;
    uint32_t slowest = 0;
    int32_t forced_sum = 0;
    int32_t moves = 0;
    for (; (uint32_t)moves < count && takes[moves] <= pile->limit; moves++) {
        const struct reference_pile *const next = &piles[n - takes[moves]];
        quickest_win = !next->wins && next->turns < quickest_win ? next->turns : quickest_win;
        slowest = next->turns > slowest ? next->turns : slowest;
        forced_sum += next->forced;
    }
    if (moves == 0) {
        pile->forced = misere ? 1 : -1;
        return;
    }
    pile->turns = 1 + (pile->wins ? quickest_win : slowest);
    pile->forced = (forced_sum == -moves) - (forced_sum == moves);
}

void reference_solve_piles(struct reference_pile *piles, uint32_t balls, bool misere) {
    uint32_t *const takes = calloc(balls + 1, sizeof *takes);
    uint32_t *const reached_from = calloc(balls + 2, sizeof *reached_from);
    if (takes == NULL || reached_from == NULL) {
        abort();
    }
    uint32_t count = 0;
    for (uint32_t n = 0; n <= balls; n++) {
        struct reference_pile *const pile = &piles[n];
        if (pile->is_allowed) {
            takes[count++] = n;
        }
        pile->wins = misere && (count == 0 || takes[0] > pile->limit);
        for (uint32_t i = count; i-- > 0;) {
            const struct reference_pile *const next = &piles[n - takes[i]];
            pile->smallest = next->wins ? pile->smallest : takes[i];
            if (takes[i] <= pile->limit) {
                pile->wins = pile->wins || !next->wins;
                reached_from[next->grundy] = n + 1;
            }
        }
        find_turns_and_forced(piles, n, takes, count, misere);
        while (reached_from[pile->grundy] == n + 1) {
            pile->grundy++;
        }
    }
    free(takes);
    free(reached_from);
}
