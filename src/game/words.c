#include "game/words.h"

#include <string.h>

#include "base/util.h"

enum { MAX_LISTED = 32 };

static void describe_takes(struct sink *sink, const struct takes *takes) {
    if (takes_include_all(takes, MAX_BALLS)) {
        sink_put(sink, "Two players in turn take one or more balls from a pile.\n");
        return;
    }
    sink_put(sink, "Two players in turn take balls from a pile (allowed takes: ");
    takes_print(sink, takes, ", ", MAX_LISTED);
    sink_put(sink, ").\n");
}

/* The words for a limit that has a plain name, or NULL. */
static const char *find_phrase(const char *text) {
    static const char *const phrases[][2] = {
        {"take", "take no more than the opponent just took"},
        {"2*take", "take at most twice what the opponent just took"},
        {"balls-1", "not take the whole pile"},
        {"balls", "take any allowed number of balls"},
        {"left", "take any allowed number of balls"},
        {"balls/2", "take at most half the pile"},
        {"left/2", "take at most half the pile"},
    };
    for (size_t i = 0; i < COUNT_OF(phrases); i++) {
        if (strcmp(text, phrases[i][0]) == 0) {
            return phrases[i][1];
        }
    }
    return NULL;
}

static void describe_limit(struct sink *sink, const struct expr *expr) {
    const char *const phrase = find_phrase(expr->text);
    if (phrase != NULL) {
        sink_format(sink, "%s.\n", phrase);
        return;
    }
    sink_format(sink, "take at most %s", expr->text);
    sink_put(sink, expr_root(expr)->denominator > 1 ? " (rounded down)" : "");
    const bool take = strstr(expr->text, "take") != NULL;
    const bool left = strstr(expr->text, "left") != NULL;
    sink_put(sink, take ? ", where take is what the opponent just took" : "");
    if (left) {
        sink_put(sink, take ? " and left is what remains" : ", where left is what remains");
    }
    sink_put(sink, strstr(expr->text, "balls") != NULL ? ", where balls is the pile.\n" : ".\n");
}

static void describe_listed_limits(struct sink *sink, const struct takes *takes) {
    sink_put(sink, "After that, each take sets the opponent's limit: ");
    for (size_t i = 0; i < takes->count && i < MAX_LISTED; i++) {
        const struct take_range range = takes->ranges[i];
        sink_format(sink, "%s%u", i > 0 ? ", " : "", range.first);
        if (range.last > range.first) {
            sink_format(sink, "-%u", range.last);
        }
        sink_format(sink, " gives %u", range.limit);
    }
    sink_put(sink, takes->count > MAX_LISTED ? ", and so on by the rule file.\n" : ".\n");
}

void words_describe(struct sink *sink, const struct game *game, const char *margin, size_t width) {
    struct sink text = {0};
    describe_takes(&text, &game->takes);
    sink_put(&text, "The opener may ");
    describe_limit(&text, &game->opening);
    if (game->takes.has_limits) {
        describe_listed_limits(&text, &game->takes);
    } else {
        sink_put(&text, "After that, a player may ");
        describe_limit(&text, &game->rule);
    }
    sink_put(&text, game->misere ? "Whoever moves last loses: a player who cannot move wins.\n"
                                 : "Whoever moves last wins: a player who cannot move loses.\n");
    sink_wrap(sink, sink_text(&text), margin, width);
    sink_free_into(&text, sink);
}
