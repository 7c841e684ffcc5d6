/* The sentences about a ladder: what its terms are, and how to play by them. A list of terms is
 * either whole, or is given with the way to go on. */
#include "words/parts.h"

#include <inttypes.h>

#include "pattern/ladder.h"

enum { FIRST_RANGES = 8 };

struct named_ladder {
    int64_t constant; /* of the rule (left + constant)/2 */
    const char *name;
    const char *terms; /* what `pattern` adds to the name */
};

/* The names of a ladder that has some, or NULL. */
static const struct named_ladder *find_name(const struct game *game) {
    static const struct named_ladder names[] = {
        {0, "one less than a power of 2", ""},
        {-1, "0 or a power of 2", ": 1, 2, 4, 8..., each twice the one before"}};
    const struct growth *const growth = &game->growth;
    const bool is_half = growth->has_affine && growth->affine_start == 0 &&
                         growth->affine.pile_factor == 1 && growth->denominator == 2;
    for (size_t i = 0; is_half && !game->misere && i < COUNT_OF(names); i++) {
        if (growth->affine.constant == names[i].constant) {
            return &names[i];
        }
    }
    return NULL;
}

/* The terms that a sentence lists. */
struct first_terms {
    struct ranges ranges;
    bool is_whole;
    bool has_formula;       /* the affine form gives the next term, from some term on */
    uint64_t formula_start; /* that term */
};

static struct first_terms find_first_terms(const struct game *game) {
    const bool is_endless = ladder_is_endless(game);
    const bool has_affine = is_endless && game->growth.has_affine;
    uint64_t term = ladder_last_stuck_pile(game) + game->misere;
    struct first_terms terms = {.formula_start = term};
    ranges_add(&terms.ranges, game->misere ? term : 0, term);
    uint64_t next = term < MAX_PILE ? ladder_next_term(game, term) : is_endless * (MAX_PILE + 1);
    while (terms.ranges.count < (is_endless ? FIRST_RANGES : MOST_RANGES) && next != 0 &&
           next <= MAX_PILE) {
        if (has_affine && next != ladder_next_term_by_affine(game, term)) {
            terms.formula_start = next;
        }
        term = next;
        ranges_add(&terms.ranges, term, term);
        next = ladder_next_term(game, term);
    }
    terms.is_whole = next == 0;
    terms.has_formula = has_affine && term + 1 >= game->growth.affine_start;
    terms.ranges.count =
        terms.is_whole ? terms.ranges.count : min_u64(terms.ranges.count, FIRST_RANGES);
    return terms;
}

/* Prints the formula that pattern/ladder.c derives for the term after x. */
static void print_formula(struct sink *sink, const struct growth *growth) {
    const int64_t slack = growth->denominator - growth->affine.pile_factor;
    const int64_t constant = growth->affine.constant;
    const bool subtracts = constant < -slack;
    const uint64_t size =
        subtracts ? (uint64_t) - (constant + slack) : (uint64_t)constant + (uint64_t)slack;
    sink_parenthesis(sink, slack > 1 && size != 0, '(');
    if (growth->denominator > 1) {
        sink_number(sink, growth->denominator);
    }
    sink_char(sink, 'x');
    if (size != 0) {
        sink_format(sink, " %c %" PRIu64, subtracts ? '-' : '+', size);
    }
    sink_parenthesis(sink, slack > 1 && size != 0, ')');
    if (slack > 1) {
        sink_format(sink, "/%" PRId64 ", rounded down", slack);
    }
}

/* Prints the sentence that says how the terms go on. */
static void print_step(struct sink *sink, const struct game *game,
                       const struct first_terms *terms) {
    sink_put(sink, " After a term x");
    if (!terms->has_formula) {
        sink_format(sink,
                    ", the next%s is the first larger pile from which no legal take%s leaves x.",
                    ladder_is_endless(game) ? "" : ", if there is one,",
                    game_is_plain(game) ? "" : " after the first move");
        return;
    }
    /* If the limit is affine throughout, the formula also leads through the piles without a move,
     * unless its constant is below 0. */
    if (terms->formula_start > terms->ranges.items[0].first &&
        (game->growth.affine_start > 0 || game->growth.affine.constant < 0)) {
        sink_format(sink, " from %" PRIu64 " on", terms->formula_start);
    }
    sink_put(sink, ", the next is ");
    print_formula(sink, &game->growth);
    sink_char(sink, '.');
}

static void print_endless_list(struct sink *sink, const struct first_terms *terms) {
    sink_put(sink, "one of the terms ");
    ranges_print(sink, &terms->ranges, ", ");
    sink_put(sink, "...");
}

void ladder_state(struct sink *sink, const struct game *game, bool is_of_openings) {
    const struct first_terms terms = find_first_terms(game);
    const char *const when = terms.is_whole ? "only when" : "when";
    if (is_of_openings) {
        sink_format(sink, "The opener loses %s the pile is ", when);
    } else {
        sink_format(sink, "A move wins %s the pile that it leaves is ", when);
    }
    if (terms.is_whole) {
        ranges_print(sink, &terms.ranges, " or ");
        sink_char(sink, '.');
    } else if (find_name(game) != NULL) {
        sink_format(sink, "%s%s.", find_name(game)->name, find_name(game)->terms);
    } else {
        print_endless_list(sink, &terms);
        print_step(sink, game, &terms);
    }
}

void ladder_name_losing_pile(struct sink *sink, const struct game *game) {
    const struct first_terms terms = find_first_terms(game);
    if (terms.is_whole && ranges_are_just(&terms.ranges, terms.ranges.items[0].first)) {
        sink_put(sink, "the only losing pile.");
    } else if (terms.is_whole) {
        sink_put(sink, "a losing pile. Only the piles ");
        ranges_print(sink, &terms.ranges, " and ");
        sink_put(sink, " lose.");
    } else if (find_name(game) != NULL) {
        sink_format(sink, "%s, and such piles lose.", find_name(game)->name);
    } else {
        print_endless_list(sink, &terms);
        sink_put(sink, ", and such piles lose.");
        print_step(sink, game, &terms);
    }
}

void ladder_explain(struct sink *sink, const struct game *game, bool needs_terms) {
    const struct first_terms terms = find_first_terms(game);
    const uint64_t first = terms.ranges.items[0].first;
    if (game->misere && terms.is_whole && ranges_are_just(&terms.ranges, first)) {
        sink_format(sink, "How to play: leave the opponent a pile of %" PRIu64 ".", first);
    } else if (needs_terms && game_is_plain(game)) {
        sink_put(sink, "How to play: take down to the nearest losing pile.");
    } else {
        if (needs_terms) {
            ladder_state(sink, game, false);
            sink_char(sink, ' ');
        }
        sink_put(sink, "How to play: take down to the nearest such pile.");
    }
    if (game->has_limits) {
        sink_char(sink, ' ');
        strategy_mind_limit(sink, game);
    }
    sink_char(sink, '\n');
}
