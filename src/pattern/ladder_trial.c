/* Tries a period that was seen in the first openings against the ladder, which answers far larger
 * piles. This can refute the period, but it proves nothing.
 *
 * A term is the pile that is hardest to win, since it is furthest from the term below, and the pile
 * after it is the easiest. So the trial looks at the piles just past the search, and then at every
 * size around a pile and around the term below it. */
#include "pattern/ladder_trial.h"

#include "pattern/solved_game.h"

enum { NEAR_PILES = 1024 };

/* Piles at which the opening could overflow have no answer, and so refute nothing. */
static bool fails_between(const struct pattern *ladder, struct cycle seen, uint64_t first,
                          uint64_t last) {
    const struct solved_game solved = solved_game_of(ladder);
    last = min_u64(last, ladder->last_pile);
    if (first > last || !game_opening_fits(ladder->game, first, last)) {
        return false;
    }
    for (uint64_t balls = first; balls <= last; balls++) {
        if (solved_game_opener_wins(solved, balls) !=
            solved_game_opener_wins(solved, cycle_fold(seen, balls, 0))) {
            return true;
        }
    }
    return false;
}

static bool fails_near(const struct pattern *ladder, struct cycle seen, uint64_t balls) {
    return fails_between(ladder, seen, balls - min_u64(balls, NEAR_PILES), balls + NEAR_PILES);
}

bool ladder_refutes(const struct pattern *ladder, struct cycle seen, uint32_t searched) {
    if (fails_between(ladder, seen, searched, (uint64_t)searched + QUICK_PILES)) {
        return true;
    }
    for (uint64_t balls = ladder->last_pile; balls > searched; balls /= 2) {
        const bool has_term = ladder->term_count > 0 && ladder->terms[0] <= balls;
        if (fails_near(ladder, seen, balls) ||
            (has_term && fails_near(ladder, seen, pattern_largest_term(ladder, balls)))) {
            return true;
        }
    }
    return false;
}
