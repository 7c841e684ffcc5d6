#include "piles.h"

#include <stdlib.h>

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
        while (reached_from[pile->grundy] == n + 1) {
            pile->grundy++;
        }
    }
    free(takes);
    free(reached_from);
}
