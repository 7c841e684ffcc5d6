/* The spreadsheet formula for a proved period.
 *
 * Every comma in a formula parts two arguments, so all of them can be changed to semicolons where
 * the decimal mark is a comma. An array such as {0,1,0} would not survive that. */
#include "words/words.h"

#include <inttypes.h>

#include "words/parts.h"

/* CHOOSE takes this many values in every spreadsheet. A longer list is a text of two digits for
 * each, which is enough, since no value exceeds its pile. */
enum { MOST_CHOICES = 29 };
_Static_assert(MOST_VALUES <= 100, "each value has two digits");

/* Prints a formula that tells whether `number`, such as A1, is one of the losses. */
static void print_test(struct sink *sink, const struct ranges *losses, const char *number) {
    if (losses->count > 1) {
        sink_put(sink, "OR(");
    }
    for (size_t i = 0; i < losses->count; i++) {
        const struct number_range range = losses->items[i];
        sink_separate(sink, i, ",");
        if (range.first == range.last) {
            sink_format(sink, "%s=%" PRIu64, number, range.last);
        } else if (range.first == 0) {
            sink_format(sink, "%s<=%" PRIu64, number, range.last);
        } else {
            sink_format(sink, "AND(%s>=%" PRIu64 ",%s<=%" PRIu64 ")", number, range.first, number,
                        range.last);
        }
    }
    sink_parenthesis(sink, losses->count > 1, ')');
}

/* Prints the test for the piles from the preperiod on, of which some lose. */
static void print_late_test(struct sink *sink, const struct ranges *remainders,
                            struct cycle cycle) {
    if (cycle.period == 1) {
        sink_format(sink, "A1>=%" PRIu64, cycle.preperiod);
        return;
    }
    if (cycle.preperiod > 0) {
        sink_format(sink, "AND(A1>=%" PRIu64 ",", cycle.preperiod);
    }
    struct sink remainder = {0};
    sink_format(&remainder, "MOD(A1,%" PRIu64 ")", cycle.period);
    print_test(sink, remainders, sink_text(&remainder));
    sink_free(&remainder);
    sink_parenthesis(sink, cycle.preperiod > 0, ')');
}

static void print_who_loses(struct sink *sink, const struct openings *openings) {
    const struct period_losses losses = period_find_losses(openings);
    sink_char(sink, '=');
    if (losses.remainders.count == 0) {
        print_test(sink, &losses.early, "A1");
    } else if (losses.early.count == 0) {
        print_late_test(sink, &losses.remainders, openings->cycle);
    } else {
        sink_put(sink, "OR(");
        print_test(sink, &losses.early, "A1");
        sink_char(sink, ',');
        print_late_test(sink, &losses.remainders, openings->cycle);
        sink_char(sink, ')');
    }
}

static void print_grundy_value(struct sink *sink, const struct openings *openings) {
    if (period_values_are_remainders(openings)) {
        sink_format(sink, "=MOD(A1,%" PRIu64 ")", openings->cycle.period);
        return;
    }
    const uint32_t start = (uint32_t)openings->cycle.preperiod;
    const uint32_t period = (uint32_t)openings->cycle.period;
    struct sink place = {0};
    if (start > 0) {
        sink_format(&place, "IF(A1<%u,A1,%u+MOD(A1-%u,%u))", start, start, start, period);
    } else {
        sink_format(&place, "MOD(A1,%u)", period);
    }
    if (openings_end(openings) <= MOST_CHOICES) {
        sink_format(sink, "=CHOOSE(1+%s,", sink_text(&place));
        period_print_values(sink, openings, 0, openings_end(openings), ",");
        sink_char(sink, ')');
    } else {
        sink_put(sink, "=VALUE(MID(\"");
        for (uint64_t balls = 0; balls < openings_end(openings); balls++) {
            sink_format(sink, "%02" PRIu64, grundy_pattern_of_pile(&openings->grundy, balls));
        }
        sink_format(sink, "\",1+2*%s,2))", sink_text(&place));
    }
    sink_free(&place);
}

void formula_print(struct sink *sink, const struct openings *openings) {
    if (openings->kind == PATTERN_PERIOD && openings->is_proved && openings_end(openings) > 1 &&
        !period_is_too_long(openings)) {
        (openings->value == VALUE_GRUNDY ? print_grundy_value : print_who_loses)(sink, openings);
    }
}
