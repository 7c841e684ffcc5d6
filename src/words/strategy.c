/* In a plain game, the losing piles say it all. In any other, the piles that an opener loses need
 * not be the ones to leave, so the words give the smallest winning take for each remainder. */
#include "words/patterns.h"

#include <inttypes.h>

#include "base/number.h"
#include "words/ranges.h"

/* So few piles cannot make more ranges than a list holds. */
enum { MOST_PILES = 2 * MOST_RANGES };

/* A take that play never allows is no advice. */
static uint64_t smallest_take(const struct pattern *pattern, uint64_t balls) {
    const uint64_t limit =
        min_u64((uint64_t)game_limit_in_play(pattern->game), pattern->widest_limit);
    return pattern_next_take(pattern, balls, min_u64(balls, limit), 0);
}

/* Prints a line for each take that is the smallest to win in some of `count` piles from `start` on.
 * The piles are named by their distance from `start`. */
static void print_takes(struct sink *sink, const struct pattern *pattern, uint64_t start,
                        uint64_t count, const char *noun) {
    for (uint64_t take = 0, next = 0; next != UINT64_MAX; take = next) {
        struct ranges places = {0};
        next = UINT64_MAX;
        for (uint64_t i = 0; i < count; i++) {
            const uint64_t here = smallest_take(pattern, start + i);
            next = here > take ? min_u64(next, here) : next;
            if (here == take) {
                ranges_add(&places, i, i);
            }
        }
        if (places.count > 0) {
            sink_format(sink, "  %s ", noun);
            ranges_print(sink, &places, " or ");
            sink_format(sink, take > 0 ? ": take %" PRIu64 "\n" : ": no take wins\n", take);
        }
    }
}

static void explain_by_remainders(struct sink *sink, const struct pattern *pattern) {
    struct cycle rows = pattern->rows;
    while (rows.preperiod > 0 && smallest_take(pattern, rows.preperiod - 1) ==
                                     smallest_take(pattern, rows.preperiod - 1 + rows.period)) {
        rows.preperiod--;
    }
    if (rows.period > MOST_PILES || rows.preperiod > MOST_PILES) {
        sink_format(sink,
                    "make the pile's smallest winning take. From pile %s on, those repeat every %s "
                    "pile%s, and balltab build lists them with --shape summary --balls %" PRIu64
                    ".\n",
                    number_grouped(rows.preperiod).text, number_grouped(rows.period).text,
                    plural(rows.period), rows.preperiod + rows.period - 1);
        return;
    }
    if (rows.period <= 1) {
        const uint64_t take = smallest_take(pattern, rows.preperiod);
        sink_format(sink, "look the pile up.\n");
        print_takes(sink, pattern, 0, rows.preperiod, "pile");
        sink_format(sink,
                    take > 0 ? "  pile %" PRIu64 " or more: take %" PRIu64 "\n"
                             : "  pile %" PRIu64 " or more: no take wins\n",
                    rows.preperiod, take);
        return;
    }
    sink_format(sink, "divide the pile by %" PRIu64 ", and look the remainder up.\n", rows.period);
    print_takes(sink, pattern, cycle_first_multiple(rows), rows.period, "remainder");
    if (rows.preperiod > 0) {
        sink_format(sink, "Below pile %" PRIu64 ", look the pile itself up instead.\n",
                    rows.preperiod);
        print_takes(sink, pattern, 0, rows.preperiod, "pile");
    }
}

void strategy_explain(struct sink *sink, const struct pattern *pattern) {
    const struct game *const game = pattern->game;
    if (game_is_plain(game)) {
        sink_put(sink, "How to play: leave the opponent one of the losing piles.\n");
    } else if (pattern->method == METHOD_REMAINDER && pattern->rows.period > 1) {
        sink_format(sink,
                    "How to play: leave the opponent %sa multiple of %" PRIu64
                    ". If you may not, no take wins.\n",
                    game->misere ? "one more than " : "", pattern->rows.period);
    } else {
        sink_put(sink, "How to play");
        if ((uint64_t)game_opening_range(game, 0).high > pattern->widest_limit) {
            sink_put(sink, " after the first move");
        }
        sink_put(sink, ": ");
        explain_by_remainders(sink, pattern);
        sink_put(sink, "If you may not take that many, no take wins.\n");
    }
}
