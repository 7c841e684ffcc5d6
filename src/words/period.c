/* A period in words, and as a spreadsheet formula. */
#include <inttypes.h>

#include "base/number.h"
#include "words/pattern.h"

/* A longer list of losing piles, or of Grundy values, is not spelled out. */
enum { MOST_LOSSES = 12, MOST_VALUES = 60 };

/* The first losing piles of a stretch. If `count` is past MOST_LOSSES, there are too many. */
struct losses {
    uint64_t items[MOST_LOSSES + 1];
    size_t count;
};

/* Of this many piles from `start` on, counted from there. */
static struct losses find_losses(const struct finding *finding, uint64_t start, uint64_t piles) {
    const uint64_t end = start + piles;
    struct losses losses = {0};
    for (uint64_t balls = start;
         losses.count <= MOST_LOSSES && (balls = finding_next_loss(finding, balls, end)) < end;
         balls++) {
        losses.items[losses.count++] = balls - start;
    }
    return losses;
}

static struct losses early_losses(const struct finding *finding) {
    return find_losses(finding, 0, finding->cycle.preperiod);
}

/* The period is read from a multiple of its length, so that the remainders come out in order. */
static struct losses losing_remainders(const struct finding *finding) {
    const struct cycle cycle = finding->cycle;
    const uint64_t start = (cycle.preperiod + cycle.period - 1) / cycle.period * cycle.period;
    return find_losses(finding, start, cycle.period);
}

static void print_either(struct sink *sink, const struct losses *losses) {
    for (size_t i = 0; i < losses->count; i++) {
        sink_format(sink, "%s%" PRIu64,
                    i == 0                  ? ""
                    : i + 1 < losses->count ? ", "
                                            : " or ",
                    losses->items[i]);
    }
}

static void print_remainders(struct sink *sink, const struct losses *remainders, uint64_t period) {
    if (period == 1) {
        sink_put(sink, "whatever the pile");
    } else if (remainders->count == 1 && remainders->items[0] == 0) {
        sink_format(sink, "when the pile is a multiple of %" PRIu64, period);
    } else {
        sink_put(sink, "when the pile is ");
        print_either(sink, remainders);
        sink_format(sink, " mod %" PRIu64, period);
    }
}

static void state_length(struct sink *sink, const char *subject, struct cycle cycle) {
    sink_format(sink, "%s every %s piles, from pile %s on.", subject,
                number_grouped(cycle.period).text, number_grouped(cycle.preperiod).text);
}

static void state_who_wins(struct sink *sink, const struct finding *finding) {
    const struct cycle cycle = finding->cycle;
    const struct losses early = early_losses(finding);
    const struct losses remainders = losing_remainders(finding);
    if (remainders.count > MOST_LOSSES) {
        state_length(sink, "Who wins repeats", cycle);
    } else if (remainders.count == 0 && early.count > 0 && early.count <= MOST_LOSSES) {
        sink_put(sink, "The opener loses only when the pile is ");
        print_either(sink, &early);
        sink_char(sink, '.');
    } else {
        sink_format(sink,
                    cycle.preperiod > 0 ? "From pile %" PRIu64 " on, the opener " : "The opener ",
                    cycle.preperiod);
        sink_put(sink, remainders.count > 0 ? "loses " : "wins ");
        print_remainders(sink, &remainders, cycle.period);
        sink_char(sink, '.');
        if (cycle.preperiod > 0 && early.count <= MOST_LOSSES) {
            sink_put(sink, early.count > 0 ? " Below that, the opener loses when it is "
                                           : " Below that, the opener wins");
            print_either(sink, &early);
            sink_char(sink, '.');
        }
    }
}

static void print_values(struct sink *sink, const struct finding *finding, uint64_t first,
                         uint64_t end, const char *separator) {
    for (uint64_t balls = first; balls < end; balls++) {
        sink_format(sink, "%s%" PRIu64, balls > first ? separator : "",
                    grundy_pattern_of_pile(&finding->grundy, balls));
    }
}

static bool values_are_remainders(const struct finding *finding) {
    bool are = finding->cycle.preperiod == 0;
    for (uint64_t balls = 0; are && finding->grundy.modulus == 0 && balls < finding->cycle.period;
         balls++) {
        are = grundy_pattern_of_pile(&finding->grundy, balls) == balls;
    }
    return are;
}

static void state_values(struct sink *sink, const struct finding *finding) {
    const struct cycle cycle = finding->cycle;
    if (values_are_remainders(finding) && cycle.period > 1) {
        sink_format(sink, "The Grundy value is the pile mod %" PRIu64 ".", cycle.period);
        return;
    }
    if (finding_end(finding) > MOST_VALUES) {
        state_length(sink, "The Grundy values repeat", cycle);
        return;
    }
    sink_put(sink, "The Grundy values ");
    if (cycle.preperiod > 0) {
        sink_put(sink, "start with ");
        print_values(sink, finding, 0, cycle.preperiod, ", ");
        sink_format(sink, ", and from pile %" PRIu64 " on they ", cycle.preperiod);
    }
    sink_put(sink, "repeat ");
    print_values(sink, finding, cycle.preperiod, finding_end(finding), ", ");
    sink_format(sink, " with period %" PRIu64 ".", cycle.period);
}

void period_state(struct sink *sink, const struct finding *finding) {
    (finding->value == VALUE_GRUNDY ? state_values : state_who_wins)(sink, finding);
}

/* Prints whether A1, or its remainder by a period that is not 0, is one of the losses. */
static void print_test(struct sink *sink, const struct losses *losses, uint64_t period) {
    if (losses->count == 0 || period == 1) {
        sink_put(sink, losses->count > 0 ? "TRUE" : "FALSE");
        return;
    }
    sink_put(sink, losses->count > 1 ? "OR(" : "");
    for (size_t i = 0; i < losses->count; i++) {
        sink_put(sink, i > 0 ? "," : "");
        sink_format(sink, period > 0 ? "MOD(A1,%" PRIu64 ")" : "A1", period);
        sink_format(sink, "=%" PRIu64, losses->items[i]);
    }
    sink_put(sink, losses->count > 1 ? ")" : "");
}

static void print_win_formula(struct sink *sink, const struct finding *finding) {
    const struct cycle cycle = finding->cycle;
    const struct losses early = early_losses(finding);
    const struct losses remainders = losing_remainders(finding);
    if (early.count > MOST_LOSSES || remainders.count > MOST_LOSSES) {
        return;
    }
    sink_char(sink, '=');
    if (cycle.preperiod > 0) {
        sink_format(sink, "IF(A1<%" PRIu64 ",", cycle.preperiod);
        print_test(sink, &early, 0);
        sink_char(sink, ',');
    }
    print_test(sink, &remainders, cycle.period);
    sink_put(sink, cycle.preperiod > 0 ? ")" : "");
}

void period_formula(struct sink *sink, const struct finding *finding) {
    const struct cycle cycle = finding->cycle;
    if (finding->value != VALUE_GRUNDY) {
        print_win_formula(sink, finding);
    } else if (values_are_remainders(finding)) {
        sink_format(sink, "=MOD(A1,%" PRIu64 ")", cycle.period);
    } else if (finding_end(finding) <= MOST_VALUES) {
        const uint32_t start = (uint32_t)cycle.preperiod;
        const uint32_t period = (uint32_t)cycle.period;
        sink_put(sink, "=INDEX({");
        print_values(sink, finding, 0, finding_end(finding), ",");
        if (start > 0) {
            sink_format(sink, "},1,1+IF(A1<%u,A1,%u+MOD(A1-%u,%u)))", start, start, start, period);
        } else {
            sink_format(sink, "},1,1+MOD(A1,%u))", period);
        }
    }
}
