/* The sentences about a base: what its terms are, and how to play by them.
 *
 * The terms that were worked out may stop before the pattern's own do, and say nothing of what
 * follows. So a list is either known to end, and is given with its end; or is known not to, and is
 * given with the way to go on; or else the sentence names the last pile that it covers. */
#include "words/parts.h"

#include <inttypes.h>

#include "base/number.h"

enum { FIRST_RANGES = 8 };

struct named_base {
    int64_t factor;
    const char *plural;
    const char *one;
    const char *terms;
};

/* The names of a base that has some, or NULL. pattern/base.c says how each term follows: under
 * `take` the last term is added to itself, and under `2*take` to the term before it. */
static const struct named_base *find_name(const struct pattern *pattern) {
    static const struct named_base names[] = {
        {1, "powers of 2", "a power of 2", "1, 2, 4, 8..., each twice the one before"},
        {2, "Fibonacci numbers", "a Fibonacci number",
         "1, 2, 3, 5, 8, 13..., each the sum of the two before"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (expr_is_affine(&pattern->game->rule.expr, (struct affine){names[i].factor, 0, 0}, 1)) {
            return &names[i];
        }
    }
    return NULL;
}

void terms_print_up_to(struct sink *sink, const struct pattern *pattern, uint64_t balls) {
    enum { MOST_LISTED = 14 };
    const size_t count = pattern_find_term(pattern, balls) + 1;
    struct ranges terms = {0};
    for (size_t i = 0; i < count && !terms.is_cut; i++) {
        ranges_add(&terms, pattern->terms[i], pattern->terms[i]);
    }
    if (terms.count <= MOST_LISTED) {
        ranges_print(sink, &terms, " and ");
    } else {
        terms.count = FIRST_RANGES / 2;
        ranges_print(sink, &terms, ", ");
        sink_put(sink, "..., which balltab pattern explains");
    }
}

const char *terms_name(const struct pattern *pattern) {
    return find_name(pattern) != NULL ? find_name(pattern)->plural : NULL;
}

/* Prints how a base goes on. To the last term T it adds the smallest term whose take allows T, and
 * under the rule a*take/d that is the smallest term of at least d/a times T. */
static void print_base_step(struct sink *sink, const struct pattern *pattern) {
    const struct expr_node *const rule = rule_affine(&pattern->game->rule);
    sink_put(sink, " The next term is the last one plus the smallest term ");
    if (rule == NULL || rule->affine.constant != 0) {
        sink_put(sink, "that, as a take, would let the opponent take the last one.");
        return;
    }
    sink_put(sink, "that is at least ");
    fraction_print(sink, rule->denominator, rule->affine.take_factor, "it.");
}

/* Prints a base's terms with their end or the way to go on, and ends the sentence. */
static void print_base_terms(struct sink *sink, const struct pattern *pattern) {
    if (find_name(pattern) != NULL) {
        sink_format(sink, "%s.", find_name(pattern)->terms);
        return;
    }
    struct ranges terms = {0};
    for (size_t i = 0; i < pattern->term_count && !terms.is_cut; i++) {
        ranges_add(&terms, pattern->terms[i], pattern->terms[i]);
    }
    if (base_has_ended(pattern) && !terms.is_cut) {
        ranges_print(sink, &terms, " and ");
        sink_char(sink, '.');
        return;
    }
    terms.count = min_u64(terms.count, FIRST_RANGES);
    ranges_print(sink, &terms, ", ");
    sink_put(sink, "...");
    if (base_has_ended(pattern)) {
        sink_format(sink, ", which end at %" PRIu64 ".", pattern->terms[pattern->term_count - 1]);
    }
    print_base_step(sink, pattern);
}

static bool base_is_known_whole(const struct pattern *pattern) {
    return base_has_ended(pattern) || base_is_endless(pattern);
}

/* The last pile that the terms answer, as a sentence names it. */
static struct grouped name_last_pile(const struct pattern *pattern) {
    return pattern->last_pile == MAX_PILE ? (struct grouped){"10^18"}
                                          : number_grouped(pattern->last_pile);
}

bool terms_state_base(struct sink *sink, const struct pattern *pattern) {
    const struct game *const game = pattern->game;
    if (base_is_known_whole(pattern)) {
        sink_put(sink, "The ");
    } else {
        sink_format(sink, "For piles up to %s, the ", name_last_pile(pattern).text);
    }
    if (game->misere) {
        sink_put(sink, "player to move wins exactly when no take is legal or the last term of the "
                       "pile's sum may be taken. That sum is the pile, less one ball, written with "
                       "the largest terms that fit, and the terms are ");
    } else if (!expr_is_affine(&game->opening, (struct affine){0, 1, -1}, 1)) {
        sink_put(
            sink,
            "player to move wins exactly when the last term of the pile's sum may be taken. That "
            "sum is the pile written with the largest terms that fit, and the terms are ");
    } else if (find_name(pattern) != NULL) {
        sink_format(sink, "opener loses when the pile is 0 or %s: ", find_name(pattern)->one);
    } else {
        sink_put(sink, "opener loses when the pile is 0 or one of the terms ");
    }
    print_base_terms(sink, pattern);
    return base_is_known_whole(pattern);
}

/* Only the last term of a base that ends can occur more than once. Each term leaves less than half,
 * so no pile up to a million has more than MOST_SHOWN of them. */
void terms_print_sum(struct sink *sink, const struct pattern *pattern, uint64_t balls) {
    enum { MOST_SHOWN = 19, FIRST_SHOWN = 3, LAST_SHOWN = 2 };
    uint32_t count = 0;
    for (uint64_t rest = balls; rest > 0; rest %= pattern_largest_term(pattern, rest)) {
        count++;
    }
    sink_format(sink, "%" PRIu64 " = ", balls);
    for (uint32_t i = 0; i < count; i++) {
        const uint64_t term = pattern_largest_term(pattern, balls);
        if (count <= MOST_SHOWN || i < FIRST_SHOWN || i >= count - LAST_SHOWN) {
            sink_separate(sink, i, " + ");
            if (balls / term > 1) {
                sink_format(sink, "%" PRIu64 " x ", balls / term);
            }
            sink_format(sink, "%" PRIu64, term);
        } else if (i == FIRST_SHOWN) {
            sink_format(sink, " + (%u more terms)", count - FIRST_SHOWN - LAST_SHOWN);
        }
        balls %= term;
    }
}

/* Prints an example: the first of 100, 1,000 and so on that is no term, and that the opener wins.
 */
static void print_example(struct sink *sink, const struct pattern *pattern) {
    const bool misere = pattern->game->misere;
    for (uint64_t balls = 100; balls < min_u64(pattern->last_pile, MAX_BALLS); balls *= 10) {
        const uint64_t take = pattern_next_take(pattern, balls + misere, balls + misere, 0);
        const uint64_t opening =
            game_opening_fits(pattern->game, balls, balls + 1)
                ? expr_wide_value(&pattern->game->opening, 0, balls + misere, balls + misere)
                : 0;
        if (take < balls && take <= opening) {
            sink_put(sink, " For example, ");
            terms_print_sum(sink, pattern, balls);
            sink_format(sink, ", so from %" PRIu64 " take %" PRIu64 ".", balls + misere, take);
            return;
        }
    }
}

/* The last step of a base adds the term some places back. This says so, if the same distance holds
 * for at least the last half of the terms. */
static void print_recurrence(struct sink *sink, const struct pattern *pattern) {
    const uint64_t *const terms = pattern->terms;
    size_t first = pattern->term_count - 1;
    if (base_has_ended(pattern) || pattern->last_pile < MAX_PILE || find_name(pattern) != NULL) {
        return;
    }
    const size_t back = first - pattern_find_term(pattern, terms[first] - terms[first - 1]);
    while (first > back && terms[first - 1] == terms[first - 2] + terms[first - 1 - back]) {
        first--;
    }
    if (2 * first > pattern->term_count) {
        return;
    }
    sink_format(sink, "From %" PRIu64 " up to 10^18, each term is ", terms[first]);
    if (back == 1) {
        sink_put(sink, "twice the one before.\n");
    } else if (back == 2) {
        sink_put(sink, "the sum of the two before.\n");
    } else {
        sink_format(sink, "the one before plus the one %s places back.\n",
                    number_grouped(back).text);
    }
}

void terms_explain_base(struct sink *sink, const struct pattern *pattern, bool needs_terms) {
    sink_put(sink, "How to play");
    if (!base_is_known_whole(pattern)) {
        sink_format(sink, " piles up to %s", name_last_pile(pattern).text);
    }
    if (base_has_ended(pattern) && pattern->term_count == 1) {
        sink_put(sink, ": if you may take at all, take 1, which leaves the opponent no take.\n");
        return;
    }
    sink_format(sink,
                ": write %s as a sum of %s, always choosing the largest that fits. Take "
                "the last term of the sum.",
                pattern->game->misere ? "the pile, less one ball," : "the pile",
                terms_name(pattern) != NULL ? terms_name(pattern) : "terms");
    if (needs_terms) {
        sink_put(sink, " The terms are ");
        print_base_terms(sink, pattern);
    }
    print_example(sink, pattern);
    sink_char(sink, ' ');
    strategy_mind_limit(sink, pattern->game);
    sink_char(sink, '\n');
    print_recurrence(sink, pattern);
}
