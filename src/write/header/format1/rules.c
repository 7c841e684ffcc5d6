/* The rules in words, exactly as a header of format 1 has them. */
#include "write/header/format1/writer.h"

enum { MAX_LISTED = 32 };

static void describe_takes(struct sink *sink, const struct takes *takes) {
    if (takes_include_all(takes, NO_LAST_TAKE)) {
        sink_put(sink, "Two players in turn take one or more balls from a pile.\n");
        return;
    }
    sink_put(sink, "Two players in turn take balls from a pile (allowed takes: ");
    for (size_t i = 0; i < takes->list.runs.count && i < MAX_LISTED; i++) {
        const struct take_run run = takes->list.runs.items[i];
        sink_format(sink, "%s%u", i > 0 ? ", " : "", run.first);
        if (run.last > run.first) {
            sink_format(sink, "%s%u", run.last == run.first + 1 ? ", " : "-", run.last);
        }
    }
    sink_put(sink, takes->list.runs.count > MAX_LISTED ? ", ..." : "");
    sink_put(sink, ").\n");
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
        {{0, 1, 0}, 1, "take any allowed number of balls"},
        {{0, 1, 0}, 2, "take at most half the pile"},
        {{0, 1, -1}, 1, "not take the whole pile"}, /* the last, since it is only for openings */
    };
    const size_t count = COUNT_OF(phrases) - (expr->kind == EXPR_RULE);
    for (size_t i = 0; i < count; i++) {
        if (expr_is_affine(expr, phrases[i].numerator, phrases[i].denominator)) {
            return phrases[i].words;
        }
    }
    return NULL;
}

static void describe_limit(struct sink *sink, const struct expr *expr) {
    const char *const phrase = find_phrase(expr);
    if (phrase != NULL) {
        sink_format(sink, "%s.\n", phrase);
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
    sink_put(sink, "After that, each take sets the opponent's limit: ");
    for (size_t i = 0; i < list->count && i < MAX_LISTED; i++) {
        const struct listed_limit entry = list->entries[i];
        sink_format(sink, "%s%u", i > 0 ? ", " : "", entry.first);
        if (entry.last > entry.first) {
            sink_format(sink, "-%u", entry.last);
        }
        sink_format(sink, " gives %u", entry.limit);
    }
    sink_put(sink, list->count > MAX_LISTED ? ", and so on by the rule file.\n" : ".\n");
}

void format1_print_rules(struct sink *sink, const struct game *game, const char *margin,
                         size_t width) {
    struct sink text = {0};
    describe_takes(&text, &game->takes);
    sink_put(&text, "The opener may ");
    describe_limit(&text, &game->opening);
    if (game->rule.kind == RULE_LISTED) {
        describe_listed_limits(&text, &game->rule.list);
    } else {
        sink_put(&text, "After that, a player may ");
        describe_limit(&text, &game->rule.expr);
    }
    sink_put(&text, game->misere ? "Whoever moves last loses: a player who cannot move wins.\n"
                                 : "Whoever moves last wins: a player who cannot move loses.\n");
    sink_wrap_and_free(sink, &text, margin, width);
}
