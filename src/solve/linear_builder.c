/* The same recurrence in linear time, where every take is allowed and the rule never falls.
 *
 * Call a smaller pile a target if moving to it wins. As the pile to move from grows, so does the
 * take that reaches a given pile, and with it the opponent's limit there. A larger limit never
 * hurts, so a pile that has stopped being a target never becomes one again. Keep the piles on a
 * stack, largest on top: pop until the top is a target, and the smallest winning take is the
 * distance to it. Each pile is pushed once and popped at most once.
 *
 * The stack needs no memory. When a pile was pushed, the top was its own nearest target, so the
 * entry below `left` is `left - smallest[left]`, and there is none if `smallest[left]` is 0.
 *
 * Misere play has one exception: a limit of 0 wins, so a rise from 0 can hurt the opponent and
 * make a new target. The method holds if no pile's limit rises from 0. */
#include "solve/builders.h"

#include "base/util.h"

enum { PILES_PER_REPORT = 1 << 18 };

static bool some_limit_rises_from_zero(const struct game *game, uint32_t balls) {
    /* Unless the rule has both variables, the smallest pile shows all that it can do. */
    const bool has_both = game->rule.mentions.take && game->rule.mentions.left;
    const uint32_t end = has_both ? balls : min_u32(balls, 2);
    for (uint32_t left = 1; left < end; left++) {
        if (game_next_limit(game, 1, left) == 0 && game_next_limit(game, balls - left, left) > 0) {
            return true;
        }
    }
    return false;
}

bool linear_builder_suits(const struct game *game, uint32_t balls) {
    return takes_include_all(&game->takes, balls) && game_rule_never_falls(game, balls) &&
           !(game->misere && some_limit_rises_from_zero(game, balls));
}

/* The smallest winning take among the stack's entries from `balls - take` down. */
static uint32_t search_stack(const struct table *table, uint32_t balls, uint32_t limit,
                             uint32_t take) {
    while (take <= limit) {
        const uint32_t left = balls - take;
        if (!table_wins(table, left, game_next_limit(table->game, take, left))) {
            return take;
        }
        if (table->smallest[left] == 0) {
            break;
        }
        take += table->smallest[left];
    }
    return 0;
}

uint32_t linear_builder_next_take(const struct table *table, uint32_t balls, uint32_t limit,
                                  uint32_t previous) {
    const uint32_t step = table->smallest[balls - previous];
    return step != 0 ? search_stack(table, balls, limit, previous + step) : 0;
}

static void fill_by_any_rule(struct table *table, uint32_t first, uint32_t last) {
    for (uint32_t balls = first; balls <= last; balls++) {
        table->smallest[balls] = search_stack(table, balls, balls, 1);
    }
}

/* search_stack for a linear rule in normal play. The opponent wins when the rule's value reaches
 * their smallest winning take, which cross-multiplying tells without a division. */
static void fill_by_linear_rule(struct table *table, uint32_t first, uint32_t last) {
    const struct linear rule = expr_root(&table->game->rule)->linear;
    const int64_t denominator = expr_root(&table->game->rule)->denominator;
    uint32_t *const smallest = table->smallest;
    uint32_t take = smallest[first - 1];
    for (uint32_t balls = first; balls <= last; balls++) {
        uint32_t reply = take;
        take = 1;
        while (reply != 0 && linear_at(&rule, take, balls - take) >= reply * denominator) {
            take += reply;
            reply = smallest[balls - take];
        }
        smallest[balls] = take;
    }
}

void linear_builder_fill(struct table *table, const struct progress *progress) {
    const struct game *const game = table->game;
    const bool is_linear_rule = !game->misere && !game->takes.has_limits &&
                                expr_root(&game->rule)->op == EXPR_LINEAR &&
                                expr_root(&game->rule)->denominator <= INT64_MAX / MAX_BALLS;
    for (uint32_t first = 1; first <= table->balls; first += PILES_PER_REPORT) {
        const uint32_t last = min_u32(first + PILES_PER_REPORT - 1, table->balls);
        (is_linear_rule ? fill_by_linear_rule : fill_by_any_rule)(table, first, last);
        progress_report(progress, "solving", last, table->balls);
    }
}
