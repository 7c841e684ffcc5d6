/* What can be said of a game's openings: who wins them, or their Grundy values. */
#pragma once

#include "pattern/grundy_pattern.h"

/* Starts zeroed, and ends with openings_free. */
struct openings {
    struct game *game;
    enum value value; /* VALUE_WIN or VALUE_GRUNDY */
    enum pattern_kind kind;
    bool is_proved;
    bool needs_more_piles; /* a period must exist, but the search ended before it was proved */
    uint64_t modulus;      /* k + 1 in a plain "take 1 to k", where one pile a period loses; or 0 */
    struct cycle cycle;    /* of a period: the smallest */
    uint32_t searched;     /* the last pile that openings_search has looked at */

    struct pattern pattern;       /* for VALUE_WIN */
    struct grundy_pattern grundy; /* for VALUE_GRUNDY */
};

/* Finds what can be proved. VALUE_GRUNDY needs a plain game in normal play. The game must outlive
 * the openings. */
void openings_prove(struct openings *openings, struct game *game, enum value value,
                    struct effort effort, const struct progress *progress);

/* The same with no more than a moment's work, for a remark beside a table of `value`. The remark is
 * about who wins, unless the values are the Grundy values of a plain game. */
void openings_prove_quickly(struct openings *openings, struct game *game, enum value value);

/* The same for who wins, where pattern_prove has filled `pattern` already. This takes a few steps
 * for each pile of the rows' period and of their largest useful limit. If either is more than
 * `longest`, it derives no period, and sets `needs_more_piles`. */
void openings_derive(struct openings *openings, uint32_t longest);

/* The first listed take that is too large for the piles up to `balls`, but may be legal at a larger
 * one; 0 if there is none. */
uint32_t openings_unreached_take(const struct openings *openings, uint32_t balls);

/* Where openings_prove gave no period, this solves the piles up to `balls`. If it sees a period in
 * them, it sets that as one that is not proved. It does not where there is reason to expect a
 * change: if the true period needs more piles, or a listed take has not come into play.
 *
 * A misere ladder that ends can prove that all larger piles are like the last of these. It then
 * becomes a proved period of 1. */
bool openings_search(struct openings *openings, uint32_t balls, const struct progress *progress,
                     struct error *error);
void openings_free(struct openings *openings);

/* Whether the losing openings are just the terms of a ladder, as they are in a plain game. */
static inline bool openings_lose_at_terms(const struct openings *openings) {
    return openings->pattern.method == METHOD_LADDER && game_is_plain(openings->game);
}

/* The first losing opening from `balls` on that is less than `end`, or else `end`. Without a period
 * or such terms, those piles must have been looked at. */
uint64_t openings_next_loss(const struct openings *openings, uint64_t balls, uint64_t end);

/* How many of the openings from 1 to `last` lose, under the same condition. */
uint64_t openings_count_losses(const struct openings *openings, uint64_t last);

/* The piles below this one say all that is known: up to the first repeat, or all that were looked
 * at. */
static inline uint64_t openings_end(const struct openings *openings) {
    const struct cycle cycle = openings->cycle;
    return cycle.period != 0 ? cycle.preperiod + cycle.period : (uint64_t)openings->searched + 1;
}
