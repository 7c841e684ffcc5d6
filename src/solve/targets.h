/* For the builders of games whose rule does not read `take`.
 *
 * There the opponent's limit depends only on the pile that a move leaves. So a pile is either a
 * *target*, to which every move wins, or it is not. The smallest winning take of a pile is the
 * shortest allowed distance to a target. */
#pragma once

#include "base/vector.h"
#include "solve/table.h"

/* The pile's row must be complete. `has_no_limit` is what rule_has_no_limit says, and
 * saves time. */
static inline bool is_target(const struct table *table, uint32_t balls, bool has_no_limit) {
    return !table_wins(table, balls,
                       has_no_limit ? balls : expr_limit(&table->game->rule.expr, 0, balls));
}

/* Whether the rule does not read `take`, and lets players use a good share of the takes. Under a
 * tight limit, targets are so common that the general builder finds one in a few tries. */
static inline bool targets_are_worth_listing(const struct game *game, const struct runs *runs,
                                             uint32_t balls) {
    enum { SHARE = 16, FEW_RUNS = 64 };
    const size_t usable = runs_up_to(runs, game_largest_limit(game, balls));
    return !rule_reads_take(&game->rule) && runs_up_to(runs, balls) <= SHARE * usable + FEW_RUNS;
}
