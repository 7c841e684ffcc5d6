/* The sentences that state a period, of who wins or of the Grundy values. */
#include "words/parts.h"

#include <inttypes.h>

#include "base/number.h"

#define WHERE_LISTED " too many to print here; balltab pattern lists them with --format json."

/* The losing openings among this many piles from `start` on, each as its distance from `start`. */
static struct ranges find_losses(const struct openings *openings, uint64_t start, uint64_t piles) {
    const uint64_t end = start + piles;
    struct ranges losses = {0};
    for (uint64_t balls = start;
         !losses.is_cut && (balls = openings_next_loss(openings, balls, end)) < end; balls++) {
        ranges_add(&losses, balls - start, balls - start);
    }
    return losses;
}

struct period_losses period_find_losses(const struct openings *openings) {
    const struct cycle cycle = openings->cycle;
    return (struct period_losses){find_losses(openings, 0, cycle.preperiod),
                                  find_losses(openings, cycle_first_multiple(cycle), cycle.period)};
}

bool period_values_are_remainders(const struct openings *openings) {
    bool are = openings->cycle.preperiod == 0;
    for (uint64_t balls = 0;
         are && openings->grundy.method == GRUNDY_BY_TABLE && balls < openings->cycle.period;
         balls++) {
        are = grundy_pattern_of_pile(&openings->grundy, balls) == balls;
    }
    return are;
}

bool period_is_too_long(const struct openings *openings) {
    if (openings->value == VALUE_GRUNDY) {
        return openings_end(openings) > MOST_VALUES && !period_values_are_remainders(openings);
    }
    const struct period_losses losses = period_find_losses(openings);
    return losses.early.is_cut || losses.remainders.is_cut;
}

/* Starts a sentence about the piles from `first` on, as far as the period is known to hold. */
static void start_sentence(struct sink *sink, const struct openings *openings, uint64_t first) {
    if (!openings->is_proved) {
        sink_format(sink, "From pile %s to pile %s, the ", number_grouped(first).text,
                    number_grouped(openings->searched).text);
    } else if (first > 0) {
        sink_format(sink, "From pile %s on, the ", number_grouped(first).text);
    } else {
        sink_put(sink, "The ");
    }
}

/* If `adds_zero`, the empty pile loses too, though its remainder is not among these. */
static void state_remainders(struct sink *sink, const struct ranges *remainders, uint64_t period,
                             bool adds_zero) {
    if (remainders->is_cut) {
        sink_format(sink,
                    "result repeats every %s piles. The losing piles before the first repeat "
                    "are" WHERE_LISTED,
                    number_grouped(period).text);
    } else if (period == 1) {
        sink_format(sink, "opener always %s.", remainders->count > 0 ? "loses" : "wins");
    } else if (ranges_are_just(remainders, 0)) {
        sink_format(sink, "opener loses when the pile is a multiple of %" PRIu64 ".", period);
    } else if (period == 2) {
        sink_format(sink, "opener loses when the pile is %s.", adds_zero ? "0 or odd" : "odd");
    } else {
        sink_format(sink, "opener loses when the pile %s a remainder of ",
                    adds_zero ? "is 0 or leaves" : "leaves");
        ranges_print(sink, remainders, " or ");
        sink_format(sink, " when divided by %" PRIu64 ".", period);
    }
}

static bool state_who_wins(struct sink *sink, const struct openings *openings) {
    const struct cycle cycle = openings->cycle;
    const struct period_losses losses = period_find_losses(openings);
    if (losses.remainders.count == 0 && losses.early.count > 0 && !losses.early.is_cut) {
        start_sentence(sink, openings, 0);
        sink_put(sink, "opener loses only when the pile is ");
        ranges_print(sink, &losses.early, " or ");
        sink_char(sink, '.');
        return true;
    }
    const bool adds_zero = cycle.preperiod == 1 && losses.early.count == 1 && cycle.period > 1 &&
                           losses.remainders.items[0].first > 0 && !losses.remainders.is_cut;
    start_sentence(sink, openings, adds_zero ? 0 : cycle.preperiod);
    state_remainders(sink, &losses.remainders, cycle.period, adds_zero);
    if (losses.remainders.is_cut || cycle.preperiod == 0 || adds_zero) {
        return !losses.remainders.is_cut;
    }
    const struct grouped first = number_grouped(cycle.preperiod);
    if (losses.early.is_cut) {
        sink_format(sink, " Below pile %s, the losing piles are" WHERE_LISTED, first.text);
    } else if (losses.early.count == 0) {
        sink_format(sink, " Below pile %s, the opener always wins.", first.text);
    } else {
        sink_format(sink, " Below pile %s, the opener loses when the pile is ", first.text);
        ranges_print(sink, &losses.early, " or ");
        sink_char(sink, '.');
    }
    return !losses.early.is_cut;
}

void period_print_values(struct sink *sink, const struct openings *openings, uint64_t first,
                         uint64_t end, const char *gap) {
    for (uint64_t balls = first; balls < end; balls++) {
        sink_separate(sink, balls - first, gap);
        sink_format(sink, "%" PRIu64, grundy_pattern_of_pile(&openings->grundy, balls));
    }
}

static bool state_values(struct sink *sink, const struct openings *openings) {
    const struct cycle cycle = openings->cycle;
    start_sentence(sink, openings, cycle.preperiod);
    if (period_is_too_long(openings)) {
        sink_format(sink,
                    "Grundy values repeat every %s pile%s. The values before the first repeat "
                    "are" WHERE_LISTED,
                    number_grouped(cycle.period).text, plural(cycle.period));
        return false;
    }
    if (cycle.period == 1) {
        sink_format(sink, "Grundy value is always %" PRIu64 ".",
                    grundy_pattern_of_pile(&openings->grundy, cycle.preperiod));
    } else if (period_values_are_remainders(openings)) {
        sink_format(sink, "Grundy value is the remainder when the pile is divided by %" PRIu64 ".",
                    cycle.period);
    } else {
        sink_put(sink, "Grundy values repeat ");
        period_print_values(sink, openings, cycle.preperiod, openings_end(openings), ", ");
        sink_format(sink, " every %" PRIu64 " piles.", cycle.period);
    }
    if (cycle.preperiod > 0) {
        sink_put(sink, " Before that, from pile 0, they are ");
        period_print_values(sink, openings, 0, cycle.preperiod, ", ");
        sink_char(sink, '.');
    }
    return true;
}

bool period_state(struct sink *sink, const struct openings *openings) {
    return (openings->value == VALUE_GRUNDY ? state_values : state_who_wins)(sink, openings);
}
