/* The arguments by which a pattern can be proved. pattern.c lists them, and picks the first that
 * suits the game. */
#pragma once

#include "pattern/pattern.h"

struct method {
    /* Whether the argument applies to a game that has no condition. This is quick. */
    bool (*suits)(const struct game *game);

    /* Sets the pattern's kind and what describes it. It lowers `last_pile` and `widest_limit` where
     * it must. It may leave the kind at PATTERN_NONE, if the effort is too small. */
    void (*prove)(struct pattern *pattern, struct effort effort, const struct progress *progress);

    /* As pattern_next_take. */
    uint64_t (*next_take)(const struct pattern *pattern, uint64_t balls, uint64_t limit,
                          uint64_t previous);
};

extern const struct method remainder_method;
extern const struct method period_method;
extern const struct method powers_method;
extern const struct method base_method;
extern const struct method ladder_method;

/* Adds the term that follows the last. If it is past the effort's last pile or the limit on terms,
 * this sets the pattern's last pile in place of adding it, and returns false. */
bool pattern_add_term(struct pattern *pattern, uint64_t term, struct effort effort);
