/* What each smaller pile offers the player to move, in a monotone game: the value of the position
 * that a move to it would leave.
 *
 * As the pile to move from grows, so does the take that reaches a given smaller pile, and the
 * opponent's limit there never falls. So that pile's offer walks through the steps of its row once,
 * from left to right. Each pile is filed under the larger pile at which it reaches its next step,
 * and is not looked at until then. There are thus no more changes in all than the table has steps.
 *
 * In the default game, for example, pile 6 has Grundy steps at the limits 2, 5 and 6. It offers 0
 * to pile 7, 2 to the piles 8 to 10, 3 to pile 11, and 4 to every pile from 12 on. */
#pragma once

#include "game/game.h"
#include "values/steps.h"

#define NO_PILE UINT32_MAX

struct offer {
    int32_t value;
    uint32_t until;       /* the pile at which it changes next, or NO_PILE */
    uint32_t steps_taken; /* of its row */
    uint32_t next_filed;  /* another pile that is filed under `until`, or NO_PILE */
};

struct offers {
    const struct steps *rows;
    uint32_t balls;
    struct offer *of_pile;
    uint32_t *first_filed; /* by pile: one of the piles that are filed under it, or NO_PILE */
    uint32_t *least_take;  /* by limit: the smallest take that gives so much, or `balls` + 1 */
};

struct offers offers_start(const struct game *game, const struct steps *rows, uint32_t balls);
void offers_free(const struct offers *offers);

/* Makes a pile whose row is complete due at the next pile, which gets its first offer. */
void offers_add(const struct offers *offers, uint32_t balls);

/* Takes a pile out of those that are filed under `mover`; NO_PILE if none is left. */
static inline uint32_t offers_next_due(const struct offers *offers, uint32_t mover) {
    const uint32_t balls = offers->first_filed[mover];
    if (balls != NO_PILE) {
        offers->first_filed[mover] = offers->of_pile[balls].next_filed;
    }
    return balls;
}

/* Sets the offer of such a pile to the one that it makes to `mover`, and files it again. */
void offers_renew(const struct offers *offers, uint32_t balls, uint32_t mover);
