/* The recurrence in a few steps for each pile, where the takes are 1 to some largest one, or of
 * every size, and the rule never falls.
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
 * In the default game, for example, the stack holds 7, 6, 4 and 0 when pile 8 has its turn. Taking
 * 1, 2 or 4 lets the opponent win with the same take, so 7, 6 and 4 are popped, and only 8 wins.
 *
 * If the nearest target is further than the largest take, the pile gets 0. That cuts the stack off
 * below it, and rightly, since every later pile is further still from what lies there.
 *
 * Misere play has one exception: a limit of 0 wins, so a rise from 0 can hurt the opponent and
 * make a new target. The method holds if no pile's limit rises from 0. */
#include "solve/builders.h"

enum { PILES_PER_REPORT = 1 << 18 };

static uint32_t last_take(const struct table *table) {
    return table->fixed_takes->items[0].last;
}

/* Whether some pile is left with the limit 0 by a take of 1, but with more by a larger take. The
 * rule never falls, so only the largest take needs to be tried. A rule without `left` treats every
 * pile from 1 up alike, so there it is enough to look at the pile 1. */
static bool some_limit_rises_from_zero(const struct game *game, uint32_t largest_take,
                                       uint32_t balls) {
    if (!rule_reads_take(&game->rule)) {
        return false;
    }
    const uint32_t end = rule_reads_left(&game->rule) ? balls : min_u32(balls, 2);
    for (uint32_t left = 1; left < end; left++) {
        const uint32_t take = min_u32(balls - left, largest_take);
        if (game_next_limit(game, 1, left) == 0 && game_next_limit(game, take, left) > 0) {
            return true;
        }
    }
    return false;
}

static bool suits(const struct game *game, const struct runs *runs, uint32_t balls) {
    if (runs_smallest(runs) != 1 || runs_up_to(runs, balls) > 1) {
        return false;
    }
    const struct range takes = {1, max_u32(min_u32(balls, runs->items[0].last), 1)};
    return rule_examine(&game->rule, takes, (struct range){0, balls}).never_falls &&
           !(game->misere && some_limit_rises_from_zero(game, runs->items[0].last, balls));
}

/* The smallest winning take among the stack's entries from `balls - take` down. */
static uint32_t search_stack(const struct table *table, uint32_t balls, uint32_t limit,
                             uint32_t take) {
    while (take <= min_u32(limit, last_take(table))) {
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

static uint32_t next_take(const struct table *table, uint32_t balls, uint32_t limit,
                          uint32_t previous) {
    const uint32_t step = table->smallest[balls - previous];
    return step != 0 ? search_stack(table, balls, limit, previous + step) : 0;
}

static void fill_by_any_rule(struct table *table, uint32_t first, uint32_t last) {
    for (uint32_t balls = first; balls <= last; balls++) {
        table->smallest[balls] = search_stack(table, balls, balls, 1);
    }
}

/* search_stack for an affine rule in normal play. The opponent wins when the rule's value reaches
 * their smallest winning take, which cross-multiplying tells without a division. */
static void fill_by_affine_rule(struct table *table, uint32_t first, uint32_t last) {
    const struct affine rule = rule_affine(&table->game->rule)->affine;
    const int64_t denominator = rule_affine(&table->game->rule)->denominator;
    uint32_t *const smallest = table->smallest;
    const uint32_t most = last_take(table);
    uint32_t take = smallest[first - 1];
    for (uint32_t balls = first; balls <= last; balls++) {
        uint32_t reply = take;
        take = 1;
        while (reply != 0 && affine_at(&rule, take, balls - take) >= reply * denominator) {
            take += reply;
            reply = smallest[balls - take];
        }
        take = take <= most ? take : 0;
        smallest[balls] = take;
    }
}

static void fill(struct table *table, uint32_t first, const struct progress *progress) {
    const struct game *const game = table->game;
    const struct expr_node *const affine = rule_affine(&game->rule);
    const bool is_affine =
        !game->misere && affine != NULL && affine->denominator <= INT64_MAX / MAX_BALLS;
    for (; first <= table->balls; first += PILES_PER_REPORT) {
        const uint32_t last = min_u32(first + PILES_PER_REPORT - 1, table->balls);
        (is_affine ? fill_by_affine_rule : fill_by_any_rule)(table, first, last);
        progress_report(progress, "solving", last, table->balls);
    }
}

const struct builder stack_builder = {suits, fill, next_take};
