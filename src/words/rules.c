/* The rules of a game in words. */
#include "words/words.h"

#include <inttypes.h>

#include "base/number.h"
#include "words/parts.h"

enum { MOST_LIMITS = 32, FIRST_TAKES = 6 };

static void describe_set(struct sink *sink, struct named_set set) {
    static const char *const words[SET_KINDS] = {
        [SET_SQUARES] = "a square (1, 4, 9, 16...)",
        [SET_CUBES] = "a cube (1, 8, 27...)",
        [SET_TRIANGULAR] = "a triangular number (1, 1+2, 1+2+3...)",
        [SET_PRIMES] = "a prime (2, 3, 5, 7, 11...)",
        [SET_FIBONACCI] = "a Fibonacci number (1, 2, 3, 5, 8..., each the sum of the two before)"};
    if (set.kind == SET_POWERS) {
        sink_format(sink, "a power of %u (1, %u, %" PRIu64 "...)", set.base, set.base,
                    (uint64_t)set.base * set.base);
    } else {
        sink_put(sink, words[set.kind]);
    }
}

static struct ranges gather_listed(const struct runs *listed) {
    struct ranges ranges = {0};
    for (size_t i = 0; i < listed->count && !ranges.is_cut; i++) {
        const struct take_run run = listed->items[i];
        ranges_add(&ranges, run.first, run.last == NO_LAST_TAKE ? OR_MORE : run.last);
    }
    return ranges;
}

static void describe_takes(struct sink *sink, const struct game *game) {
    const struct takes *const takes = &game->takes;
    struct ranges listed = gather_listed(&takes->list.runs);
    if (takes_list_all(takes, NO_LAST_TAKE)) {
        sink_put(sink, "Two players in turn take one or more balls from a pile.\n");
        return;
    }
    if (takes->list.set_count == 0 && !listed.is_cut) {
        sink_put(sink, "Two players in turn take ");
        ranges_print(sink, &listed, takes_upper_bound(takes) == NO_LAST_TAKE ? ", or " : " or ");
        sink_format(sink, " ball%s from a pile.\n", plural(takes_upper_bound(takes)));
        return;
    }
    sink_put(sink, "Two players in turn take balls from a pile.\nThe number taken must be ");
    if (listed.is_cut) {
        const char *const source = game->rule.kind == RULE_LISTED ? "the rule file"
                                   : game->has_takes_file         ? "the takes file"
                                                                  : "--takes";
        listed.count = FIRST_TAKES;
        sink_format(sink, "one that %s lists (the first are ", source);
        ranges_print(sink, &listed, " and ");
        sink_char(sink, ')');
    } else {
        ranges_print(sink, &listed, ", ");
    }
    for (size_t i = 0; i < takes->list.set_count; i++) {
        sink_separate_words(sink, listed.count + i, listed.count + takes->list.set_count, ", or ");
        describe_set(sink, takes->list.sets[i]);
    }
    sink_put(sink, ".\n");
}

/* The words for a limit that has a plain name, or NULL. */
static const char *find_phrase(const struct expr *expr) {
    static const struct {
        struct affine numerator;
        int64_t denominator;
        const char *words;
    } phrases[] = {
        {{1, 0, 0}, 1, "take no more than the opponent just took"},
        {{2, 0, 0}, 1, "take at most twice what the opponent just took"},
        {{0, 1, -1}, 1, "not take the whole pile"},
    };
    for (size_t i = 0; i < COUNT_OF(phrases); i++) {
        if (expr_is_affine(expr, phrases[i].numerator, phrases[i].denominator)) {
            return phrases[i].words;
        }
    }
    return NULL;
}

/* Prints a limit as it is spelled, and says what its names stand for. */
static void quote_limit(struct sink *sink, const struct expr *expr) {
    const struct expr_spelling *const spelling = &expr->spelling;
    sink_format(sink, "take at most %s", spelling->text);
    if (expr_root(expr)->denominator > 1) {
        sink_put(sink, " (rounded down)");
    }
    if (spelling->has_take && spelling->has_pile) {
        sink_put(sink, ", where take is what the opponent just took and left is what remains");
    } else if (spelling->has_take) {
        sink_put(sink, ", where take is what the opponent just took");
    } else if (spelling->has_pile && expr->kind == EXPR_RULE) {
        sink_put(sink, ", where left is what remains");
    } else if (spelling->has_pile) {
        sink_put(sink, ", where balls is the pile");
    }
}

static void describe_listed_limits(struct sink *sink, const struct limit_list *list) {
    sink_format(sink, "take at most %u after a take of ", list->entries[0].limit);
    for (size_t i = 0; i < list->count && i < MOST_LIMITS; i++) {
        if (i > 0) {
            sink_separate_words(sink, i, list->count, ", and ");
            sink_format(sink, "%u after ", list->entries[i].limit);
        }
        struct ranges takes = {0};
        ranges_add(&takes, list->entries[i].first, list->entries[i].last);
        ranges_print(sink, &takes, " or ");
    }
    if (list->count > MOST_LIMITS) {
        sink_put(sink, "; the rule file has the rest");
    }
}

static void describe_expression(struct sink *sink, const struct expr *expr) {
    const struct expr_node *const root = expr_root(expr);
    const int64_t times = root->affine.take_factor;
    const int64_t parts = root->affine.pile_factor;
    if (find_phrase(expr) != NULL) {
        sink_put(sink, find_phrase(expr));
    } else if (parts > 0 && parts < root->denominator &&
               expr_is_affine(expr, (struct affine){0, parts, 0}, root->denominator)) {
        sink_put(sink, "take at most ");
        fraction_print(sink, parts, root->denominator, "the pile");
    } else if (times > 0 && expr_is_affine(expr, (struct affine){times, 0, 0}, 1)) {
        sink_format(sink, "take at most %" PRId64 " times what the opponent just took", times);
    } else {
        quote_limit(sink, expr);
    }
}

/* Prints a sentence on what `player` may take. The limit is NULL if it is that of a rule file. */
static void describe_limit(struct sink *sink, const struct game *game, const char *player,
                           const struct expr *limit, bool binds) {
    sink_format(sink, "%s may ", player);
    if (binds && limit != NULL) {
        describe_expression(sink, limit);
    } else if (binds) {
        describe_listed_limits(sink, &game->rule.list);
    } else if (takes_condition(&game->takes) != NULL) {
        sink_put(sink, "make any take that is allowed");
    } else if (takes_list_all(&game->takes, NO_LAST_TAKE)) {
        sink_put(sink, "take any number");
    } else {
        sink_put(sink, "take any of these numbers");
    }
    sink_put(sink, ".\n");
}

void rules_describe(struct sink *sink, const struct game *game, const char *margin, size_t width) {
    struct sink text = {0};
    describe_takes(&text, game);
    if (takes_condition(&game->takes) != NULL) {
        condition_describe(&text, takes_condition(&game->takes));
    }
    if (!game_is_plain(game)) {
        describe_limit(&text, game, "The opener", &game->opening, game_opening_binds(game));
        describe_limit(&text, game, "After that, a player", rule_expression(&game->rule),
                       game->rule_binds);
    } else if (game->has_limits) {
        describe_limit(&text, game, "In one move, a player", &game->opening, game->rule_binds);
    }
    if (game->misere) {
        sink_put(&text, "Whoever moves last loses: a player who cannot move wins.\n");
    } else {
        sink_put(&text, "Whoever moves last wins: a player who cannot move loses.\n");
    }
    sink_wrap_and_free(sink, &text, margin, width);
}

void rules_print_end_of_file(struct sink *sink, const struct game *game) {
    const struct grouped last = number_grouped(takes_upper_bound(&game->takes));
    sink_format(
        sink,
        "The takes file ends at %s, and this answer goes past that. If the file is only the "
        "start of an endless set, the answer is sure only for the piles up to %s.\n",
        last.text, last.text);
}

void rules_caution(struct sink *sink, const struct game *game, uint64_t balls) {
    if (game->has_takes_file && balls > takes_upper_bound(&game->takes) &&
        gather_listed(&game->takes.list.runs).is_cut) {
        rules_print_end_of_file(sink, game);
    }
}
