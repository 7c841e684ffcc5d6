/* A base or a ladder in words. */
#include <inttypes.h>

#include "base/number.h"
#include "words/pattern.h"

enum { SHOWN_TERMS = 9, MOST_PARTS = 6 };

/* What one of the terms is called, or NULL. Under `take`, only the last term itself reaches the
 * last term, so each is twice the one before. Under `2*take`, the term before it is the smallest
 * that does, so each is the sum of the two before. Under `left/2`, x is followed by 2x + 1. */
static const char *name_terms(const struct pattern *pattern) {
    const struct expr *const rule = &pattern->game->rule.expr;
    if (expr_is_affine(rule, (struct affine){1, 0, 0}, 1)) {
        return "a power of 2";
    }
    if (expr_is_affine(rule, (struct affine){2, 0, 0}, 1)) {
        return "a Fibonacci number";
    }
    return expr_is_affine(rule, (struct affine){0, 1, 0}, 2) ? "one less than a power of 2" : NULL;
}

static bool has_ended(const struct pattern *pattern) {
    const struct expr_node *const rule = rule_affine(&pattern->game->rule);
    return pattern->kind == PATTERN_LADDER
               ? rule->denominator <= rule->affine.left_factor && pattern->last_pile == MAX_PILE
               : pattern->kind == PATTERN_PERIOD;
}

/* Terms that end are printed with their last. */
static void print_terms(struct sink *sink, const struct pattern *pattern) {
    for (size_t i = 0; i < pattern->term_count && i < SHOWN_TERMS; i++) {
        sink_format(sink, "%s%" PRIu64, i > 0 ? ", " : "", pattern->terms[i]);
    }
    if (!has_ended(pattern)) {
        sink_put(sink, " and so on");
    } else if (pattern->term_count > SHOWN_TERMS) {
        sink_format(sink, "%s%" PRIu64,
                    pattern->term_count > SHOWN_TERMS + 1 ? " and so on up to " : ", ",
                    pattern->terms[pattern->term_count - 1]);
    }
}

static void print_any_term(struct sink *sink, const struct pattern *pattern) {
    if (name_terms(pattern) != NULL) {
        sink_put(sink, name_terms(pattern));
    } else {
        sink_put(sink, pattern->term_count > 1 || !has_ended(pattern) ? "one of " : "");
        print_terms(sink, pattern);
    }
}

static const char *name_pile(const struct pattern *pattern) {
    return pattern->game->misere ? "the pile less one ball" : "the pile";
}

void terms_state(struct sink *sink, const struct pattern *pattern) {
    const struct game *const game = pattern->game;
    if (pattern->kind == PATTERN_LADDER) {
        sink_put(sink, game_is_plain(game) ? "The opener loses when the pile is "
                                           : "A move wins when the pile that it leaves is ");
        print_any_term(sink, pattern);
    } else if (!game->misere && expr_is_affine(&game->opening, (struct affine){0, 1, -1}, 1)) {
        sink_put(sink, "The opener loses when the pile is 0 or ");
        print_any_term(sink, pattern);
    } else {
        sink_format(
            sink,
            "The smallest winning take is the last term when %s is written greedily as a sum of ",
            name_pile(pattern));
        print_terms(sink, pattern);
    }
    sink_char(sink, '.');
}

/* Works out the first of 100, 1,000 and so on whose sum has a few parts. */
static void print_example(struct sink *sink, const struct pattern *pattern) {
    for (uint64_t balls = 100; balls <= min_u64(pattern->last_pile, MAX_BALLS); balls *= 10) {
        uint64_t parts[MOST_PARTS];
        size_t count = 0;
        uint64_t rest = balls;
        for (; rest > 0 && count < MOST_PARTS; rest -= parts[count++]) {
            parts[count] = pattern->terms[pattern_find_term(pattern, rest)];
        }
        if (rest == 0 && count > 1) {
            sink_format(sink, " For example, %" PRIu64 " = %" PRIu64, balls, parts[0]);
            for (size_t i = 1; i < count; i++) {
                sink_format(sink, " + %" PRIu64, parts[i]);
            }
            sink_format(sink, ", so from %" PRIu64 " take %" PRIu64 ".",
                        balls + pattern->game->misere, parts[count - 1]);
            return;
        }
    }
}

/* The last step of a base adds the term some places back. This says so, if the same distance holds
 * for at least the last half of the terms. */
static void print_recurrence(struct sink *sink, const struct pattern *pattern) {
    const uint64_t *const terms = pattern->terms;
    size_t first = pattern->term_count - 1;
    if (has_ended(pattern) || pattern->last_pile < MAX_PILE) {
        return;
    }
    const size_t back = first - pattern_find_term(pattern, terms[first] - terms[first - 1]);
    while (first > back && terms[first - 1] == terms[first - 2] + terms[first - 1 - back]) {
        first--;
    }
    if (2 * first > pattern->term_count) {
        return;
    }
    sink_format(sink, "From %" PRIu64 " on, each term is ", terms[first]);
    if (back <= 2) {
        sink_put(sink, back == 1 ? "twice the one before" : "the sum of the two before");
    } else {
        sink_format(sink, "the one before plus the one %s places back", number_grouped(back).text);
    }
    sink_put(sink, ", as checked to 10^18.\n");
}

static void explain_base(struct sink *sink, const struct pattern *pattern) {
    sink_format(sink, "How to play: write %s as a sum of the terms ", name_pile(pattern));
    print_terms(sink, pattern);
    sink_put(sink, ", always choosing the largest that fits. Take the last term of the sum.");
    print_example(sink, pattern);
    sink_put(sink, " If the limit does not allow that take, no take wins.\n");
    print_recurrence(sink, pattern);
}

static void explain_ladder(struct sink *sink, const struct pattern *pattern) {
    const struct expr_node *const rule = rule_affine(&pattern->game->rule);
    const int64_t slack = rule->denominator - rule->affine.left_factor;
    sink_put(sink, "How to play: take down to the nearest such pile. If the limit does not "
                   "allow that take, no take wins.\n");
    if (slack <= 0 || rule->affine.constant > INT64_MAX - slack) {
        return;
    }
    const int64_t constant = rule->affine.constant + slack;
    sink_format(sink, "After such a pile x, the next is %s%" PRId64 "x",
                slack > 1 && constant != 0 ? "(" : "", rule->denominator);
    if (constant != 0) {
        sink_format(sink, " %c %" PRId64 "%s", constant > 0 ? '+' : '-', imaxabs(constant),
                    slack > 1 ? ")" : "");
    }
    if (slack > 1) {
        sink_format(sink, "/%" PRId64 ", rounded down", slack);
    }
    sink_put(sink, rule->affine.constant < 0 ? ", or x + 1 if that is more.\n" : ".\n");
}

void terms_explain(struct sink *sink, const struct pattern *pattern) {
    (pattern->kind == PATTERN_LADDER ? explain_ladder : explain_base)(sink, pattern);
    if (pattern->last_pile < MAX_PILE) {
        sink_format(sink, "The terms are worked out for the piles up to %s.\n",
                    number_grouped(pattern->last_pile).text);
    }
}
