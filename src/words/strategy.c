/* How to play a game whose table has a proved period. "Take 1 to k" has a rule of thumb. Any other
 * game gets a list, which gives the smallest winning take for each remainder. */
#include "words/parts.h"

#include <inttypes.h>

#include "base/number.h"

/* The longest period that is listed. So few piles cannot overfill a `struct ranges`. */
enum { MOST_PILES = 2 * MOST_RANGES };

/* The advice for a pile is its take, or 0 if none wins, or this if it is won without a move. */
#define ALREADY_WON (UINT64_MAX - 1)

struct advisor {
    const struct pattern *pattern;
    uint64_t limit; /* the largest that play can give; no larger take is advised */
    bool is_plain;
};

static uint64_t advise(const struct advisor *advisor, uint64_t balls) {
    const struct game *const game = advisor->pattern->game;
    const uint64_t limit = min_u64(balls, advisor->limit);
    if (game->misere && !game_can_move(game, balls, limit)) {
        return ALREADY_WON;
    }
    return pattern_next_take(advisor->pattern, balls, limit, 0);
}

static void print_advice(struct sink *sink, const struct advisor *advisor, uint64_t advice) {
    if (advice == 0 && advisor->is_plain) {
        sink_put(sink, ": a losing pile\n");
    } else if (advice == 0 && advisor->pattern->game->misere) {
        sink_put(sink, ": you lose, unless you have no legal take\n");
    } else if (advice == 0) {
        sink_put(sink, ": no take wins\n");
    } else if (advice == ALREADY_WON) {
        sink_put(sink, ": you cannot move, and so win\n");
    } else {
        sink_format(sink, ": take %" PRIu64 "\n", advice);
    }
}

/* Prints a line for each advice that some of `count` piles from `start` on get. The piles are named
 * by their distance from `start`. */
static void print_rows(struct sink *sink, const struct advisor *advisor, uint64_t start,
                       uint64_t count, const char *noun) {
    for (uint64_t advice = 0, next = 0; next != UINT64_MAX; advice = next) {
        struct ranges places = {0};
        next = UINT64_MAX;
        for (uint64_t i = 0; i < count; i++) {
            const uint64_t here = advise(advisor, start + i);
            next = here > advice ? min_u64(next, here) : next;
            if (here == advice) {
                ranges_add(&places, i, i);
            }
        }
        if (places.count > 0) {
            sink_format(sink, "  %s ", noun);
            ranges_print(sink, &places, " or ");
            print_advice(sink, advisor, advice);
        }
    }
}

/* Finds the pile from which the advice repeats. That is earlier than for the table's rows if those
 * differ only in takes that are never allowed, and later if a misere player still has no move. */
static struct cycle find_cycle(const struct advisor *advisor) {
    const struct pattern *const pattern = advisor->pattern;
    struct cycle cycle = {max_u64(pattern->rows.preperiod, runs_smallest(pattern->takes)),
                          pattern->rows.period};
    while (cycle.preperiod > 0 && advise(advisor, cycle.preperiod - 1) ==
                                      advise(advisor, cycle.preperiod - 1 + cycle.period)) {
        cycle.preperiod--;
    }
    return cycle;
}

static void print_table(struct sink *sink, const struct advisor *advisor, struct cycle cycle) {
    if (cycle.period <= 1) {
        sink_put(sink, "look the pile up.\n");
        print_rows(sink, advisor, 0, cycle.preperiod, "pile");
        sink_format(sink, "  pile %" PRIu64 " or more", cycle.preperiod);
        print_advice(sink, advisor, advise(advisor, cycle.preperiod));
        return;
    }
    sink_format(sink, "divide the pile by %" PRIu64 ", and look the remainder up.\n", cycle.period);
    print_rows(sink, advisor, cycle_first_multiple(cycle), cycle.period, "remainder");
    if (cycle.preperiod > 0) {
        sink_format(sink, "Below pile %" PRIu64 ", look the pile itself up instead.\n",
                    cycle.preperiod);
        print_rows(sink, advisor, 0, cycle.preperiod, "pile");
    }
}

void strategy_mind_limit(struct sink *sink, const struct game *game) {
    if (game->misere) {
        sink_put(sink, "If you may not take that many, you lose, unless you have no legal take: "
                       "then you have won.");
    } else {
        sink_put(sink, "If you may not take that many, no take wins.");
    }
}

static void explain_remainder(struct sink *sink, const struct pattern *pattern) {
    const uint64_t period = pattern->rows.period;
    if (pattern->game->misere) {
        sink_format(sink,
                    "How to play: leave the opponent one more than a multiple of %" PRIu64 ".",
                    period);
    } else {
        sink_format(sink, "How to play: leave the opponent a multiple of %" PRIu64 ".", period);
    }
    sink_format(sink, " After that, answer a take of k with %" PRIu64 " - k.", period);
    if (!game_is_plain(pattern->game)) {
        sink_char(sink, ' ');
        strategy_mind_limit(sink, pattern->game);
    }
    sink_char(sink, '\n');
}

void strategy_explain(struct sink *sink, const struct pattern *pattern) {
    const struct game *const game = pattern->game;
    if (pattern->method == METHOD_REMAINDER && pattern->rows.period > 1) {
        explain_remainder(sink, pattern);
        return;
    }
    const struct advisor advisor = {
        pattern, min_u64((uint64_t)game_limit_in_play(game), pattern->widest_limit),
        game_is_plain(game)};
    const struct cycle cycle = find_cycle(&advisor);
    const bool is_for_opener = (uint64_t)game_opening_range(game, 0).high <= pattern->widest_limit;
    if (is_for_opener) {
        sink_put(sink, "How to play: ");
    } else {
        sink_put(sink, "How to play after the first move: ");
    }
    if (cycle.period <= MOST_PILES && cycle.preperiod <= MOST_PILES) {
        print_table(sink, &advisor, cycle);
    } else if (advisor.is_plain) {
        sink_put(sink, "leave the opponent one of the losing piles.\n");
    } else {
        sink_format(sink,
                    "make the pile's smallest winning take. From pile %s on, those repeat every %s "
                    "pile%s, and balltab build lists them with --shape summary --balls %" PRIu64
                    ".\n",
                    number_grouped(cycle.preperiod).text, number_grouped(cycle.period).text,
                    plural(cycle.period), cycle.preperiod + cycle.period - 1);
    }
    if (!advisor.is_plain) {
        strategy_mind_limit(sink, game);
        sink_char(sink, '\n');
    }
}
