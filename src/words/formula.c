/* Every comma in a formula parts two arguments, so all of them can be changed to semicolons where
 * the decimal mark is a comma. An array such as {0,1,0} would not survive that. */
#include "words/words.h"

#include <inttypes.h>

#include "words/patterns.h"

/* CHOOSE takes this many values in every spreadsheet. A longer list is a text of two digits for
 * each, which is enough, since no value exceeds its pile. */
enum { MOST_CHOICES = 29 };
_Static_assert(MOST_VALUES <= 100, "each value has two digits");

/* Prints whether A1, or its remainder by a period that is not 0, is one of the losses. */
static void print_test(struct sink *sink, const struct ranges *losses, uint64_t period) {
    struct sink number = {0};
    sink_format(&number, period > 0 ? "MOD(A1,%" PRIu64 ")" : "A1", period);
    const char *const name = sink_text(&number);
    sink_put(sink, losses->count > 1 ? "OR(" : "");
    for (size_t i = 0; i < losses->count; i++) {
        const struct number_range range = losses->items[i];
        sink_put(sink, i > 0 ? "," : "");
        if (range.first == range.last || range.first == 0) {
            sink_format(sink, "%s%s%" PRIu64, name,
                        range.first == range.last ? "=" : "<=", range.last);
        } else {
            sink_format(sink, "AND(%s>=%" PRIu64 ",%s<=%" PRIu64 ")", name, range.first, name,
                        range.last);
        }
    }
    sink_put(sink, losses->count > 1 ? ")" : "");
    sink_free(&number);
}

static void print_who_loses(struct sink *sink, const struct openings *openings) {
    const struct cycle cycle = openings->cycle;
    const struct period_losses losses = period_find_losses(openings);
    const bool has_both = losses.early.count > 0 && losses.remainders.count > 0;
    sink_put(sink, has_both ? "=OR(" : "=");
    print_test(sink, &losses.early, 0);
    sink_put(sink, has_both ? "," : "");
    if (losses.remainders.count > 0 && cycle.period == 1) {
        sink_format(sink, "A1>=%" PRIu64, cycle.preperiod);
    } else if (losses.remainders.count > 0) {
        if (cycle.preperiod > 0) {
            sink_format(sink, "AND(A1>=%" PRIu64 ",", cycle.preperiod);
        }
        print_test(sink, &losses.remainders, cycle.period);
        sink_put(sink, cycle.preperiod > 0 ? ")" : "");
    }
    sink_put(sink, has_both ? ")" : "");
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
