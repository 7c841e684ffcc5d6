#include "words/words.h"

#include <inttypes.h>

#include "base/number.h"
#include "words/patterns.h"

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
        sink_format(sink, "one that %s lists (the first are ",
                    game->rule.kind == RULE_LISTED ? "the rule file"
                    : game->has_takes_file         ? "the takes file"
                                                   : "--takes");
        listed.count = FIRST_TAKES;
    }
    ranges_print(sink, &listed, listed.is_cut ? " and " : ", ");
    sink_put(sink, listed.is_cut ? ")" : "");
    for (size_t i = 0; i < takes->list.set_count; i++) {
        sink_put(sink, i + listed.count == 0 ? "" : i + 1 < takes->list.set_count ? ", " : ", or ");
        describe_set(sink, takes->list.sets[i]);
    }
    sink_put(sink, ".\n");
}

static void describe_condition(struct sink *sink, const struct expr *condition) {
    static const char *const meanings[][2] = {
        {"take", "take is the number taken"},
        {"balls", "balls is the pile before the move"},
        {"left", "left is what the move leaves"},
        {"%", "a % b is the remainder when a is divided by b"}};
    const char *const text = condition->spelling.text;
    size_t remaining = 0;
    for (size_t i = 0; i < COUNT_OF(meanings); i++) {
        remaining += strstr(text, meanings[i][0]) != NULL;
    }
    sink_format(sink, "A take is allowed only if %s.\n", text);
    for (size_t i = 0, said = 0; i < COUNT_OF(meanings); i++) {
        if (strstr(text, meanings[i][0]) != NULL) {
            remaining--;
            sink_format(sink, "%s%s%s",
                        said++ == 0     ? "Here "
                        : remaining > 0 ? ", "
                                        : ", and ",
                        meanings[i][1], remaining > 0 ? "" : ".\n");
        }
    }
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
        {{0, 1, 0}, 2, "take at most half the pile"},
        {{0, 1, -1}, 1, "not take the whole pile"},
    };
    for (size_t i = 0; i < COUNT_OF(phrases); i++) {
        if (expr_is_affine(expr, phrases[i].numerator, phrases[i].denominator)) {
            return phrases[i].words;
        }
    }
    return NULL;
}

/* Prints "take at most a third of the pile" or the like, if that is what the expression says. */
static bool describe_share(struct sink *sink, const struct expr *expr) {
    const struct expr_node *const root = expr_root(expr);
    const int64_t parts = root->affine.pile_factor;
    if (parts <= 0 || parts >= root->denominator ||
        !expr_is_affine(expr, (struct affine){0, parts, 0}, root->denominator)) {
        return false;
    }
    sink_put(sink, "take at most ");
    ranges_print_fraction(sink, parts, root->denominator);
    sink_put(sink, " of the pile.\n");
    return true;
}

/* Completes a sentence that has reached "may". */
static void describe_limit(struct sink *sink, const struct expr *expr) {
    const int64_t factor = expr_root(expr)->affine.take_factor;
    if (find_phrase(expr) != NULL) {
        sink_format(sink, "%s.\n", find_phrase(expr));
        return;
    }
    if (describe_share(sink, expr)) {
        return;
    }
    if (factor > 0 && expr_is_affine(expr, (struct affine){factor, 0, 0}, 1)) {
        sink_format(sink, "take at most %" PRId64 " times what the opponent just took.\n", factor);
        return;
    }
    const struct expr_spelling *const spelling = &expr->spelling;
    sink_format(sink, "take at most %s", spelling->text);
    sink_put(sink, expr_root(expr)->denominator > 1 ? " (rounded down)" : "");
    sink_put(sink, spelling->has_take ? ", where take is what the opponent just took" : "");
    if (spelling->has_pile) {
        sink_put(sink, spelling->has_take ? " and " : ", where ");
        sink_put(sink, expr->kind == EXPR_RULE ? "left is what remains" : "balls is the pile");
    }
    sink_put(sink, ".\n");
}

static void describe_listed_limits(struct sink *sink, const struct limit_list *list) {
    sink_put(sink, "take at most ");
    for (size_t i = 0; i < list->count && i < MOST_LIMITS; i++) {
        const struct listed_limit entry = list->entries[i];
        struct ranges takes = {0};
        ranges_add(&takes, entry.first, entry.last);
        sink_format(sink, "%s%u after %s",
                    i == 0                ? ""
                    : i + 1 < list->count ? ", "
                                          : ", and ",
                    entry.limit, i == 0 ? "a take of " : "");
        ranges_print(sink, &takes, " or ");
    }
    sink_put(sink, list->count > MOST_LIMITS ? "; the rule file has the rest.\n" : ".\n");
}

static void describe_limits(struct sink *sink, const struct game *game) {
    const char *const anything =
        takes_condition(&game->takes) != NULL        ? "make any take that is allowed.\n"
        : takes_list_all(&game->takes, NO_LAST_TAKE) ? "take any number.\n"
                                                     : "take any of these numbers.\n";
    if (!game->has_limits) {
        return;
    }
    if (!game_is_plain(game)) {
        sink_put(sink, "The opener may ");
        if (game_opening_binds(game)) {
            describe_limit(sink, &game->opening);
        } else {
            sink_put(sink, anything);
        }
    }
    sink_put(sink,
             game_is_plain(game) ? "In one move, a player may " : "After that, a player may ");
    if (!game->rule_binds) {
        sink_put(sink, anything);
    } else if (game->rule.kind == RULE_LISTED) {
        describe_listed_limits(sink, &game->rule.list);
    } else {
        describe_limit(sink, game_is_plain(game) ? &game->opening : &game->rule.expr);
    }
}

void rules_describe(struct sink *sink, const struct game *game, const char *margin, size_t width) {
    struct sink text = {0};
    describe_takes(&text, game);
    if (takes_condition(&game->takes) != NULL) {
        describe_condition(&text, takes_condition(&game->takes));
    }
    describe_limits(&text, game);
    sink_put(&text, game->misere ? "Whoever moves last loses: a player who cannot move wins.\n"
                                 : "Whoever moves last wins: a player who cannot move loses.\n");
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
