#include "words/words.h"

#include <inttypes.h>

#include "game/moves.h"
#include "words/patterns.h"

struct reason {
    struct sink *sink;
    const struct table *table;
    uint32_t balls;
    uint32_t limit;
    uint32_t take; /* the smallest that would win under no limit, or 0 */
    uint32_t left; /* after that take */
};

static bool wins(const struct reason *reason) {
    return reason->take != 0 && reason->take <= reason->limit;
}

static void explain_by_base(const struct reason *reason, const struct pattern *pattern) {
    struct sink *const sink = reason->sink;
    const struct game *const game = reason->table->game;
    const char *const name =
        terms_name(pattern) != NULL ? terms_name(pattern) : "game's terms (see balltab pattern)";
    const uint32_t rest = reason->balls - game->misere;
    sink_put(sink, game->misere ? "Set one ball aside for the loser. " : "");
    if (reason->take == rest) {
        sink_format(sink, "%u is one of the %s, so no take below %u wins.", rest, name, rest);
    } else {
        terms_print_sum(sink, pattern, rest);
        sink_format(sink,
                    ", a sum of the %s in which each is the largest that fits. A player %swins "
                    "exactly when the last one may be taken.",
                    name, game->misere ? "who can move " : "");
    }
    if (!wins(reason)) {
        sink_format(sink, " You may take at most %u, which is less than the %u.", reason->limit,
                    reason->take);
    } else if (reason->take == rest) {
        sink_format(sink, " Taking the %u leaves the opponent %s.", rest,
                    game->misere ? "the last ball" : "nothing");
    } else {
        sink_format(sink,
                    " Taking the %u lets the opponent take at most %u, which is less than the %u.",
                    reason->take, game_next_limit(game, reason->take, reason->left),
                    table_winning_take(reason->table, reason->left, reason->left));
    }
}

/* Whether the position has just the moves of a pile's opening in a plain game. Only then can a pile
 * be called losing, whoever is to move and however it was reached. */
static bool is_plain_opening(const struct reason *reason) {
    const struct game *const game = reason->table->game;
    const uint32_t opening = game_opening_limit(game, reason->balls);
    struct moves between = moves_above(game, reason->balls, max_u32(opening, reason->limit),
                                       min_u32(opening, reason->limit));
    struct move move;
    return game_is_plain(game) && !moves_next(&between, &move);
}
static void explain_by_table(const struct reason *reason) {
    struct sink *const sink = reason->sink;
    const struct game *const game = reason->table->game;
    if (reason->take == 0) {
        sink_put(sink, "Every take leaves a position that the opponent wins.");
        return;
    }
    if (is_plain_opening(reason)) {
        sink_put(sink, "The nearest losing pile ");
        sink_format(sink,
                    takes_include_all(&game->takes, reason->balls)
                        ? "below %u"
                        : "that the game's takes reach from %u",
                    reason->balls);
        sink_format(sink, " is %u, which needs a take of %u", reason->left, reason->take);
    } else if (!wins(reason)) {
        sink_format(sink, "The smallest take that would win is %u", reason->take);
    } else {
        const uint32_t limit = game_next_limit(game, reason->take, reason->left);
        sink_format(
            sink, "Taking %u leaves %u and lets the opponent take at most %u, and no such take %s",
            reason->take, reason->left, limit,
            game_can_move(game, reason->left, limit) ? "wins" : "is legal");
    }
    sink_format(sink, wins(reason) ? "." : ", but you may take at most %u.", reason->limit);
}

static void print_remainder(const struct reason *reason, struct cycle cycle) {
    sink_format(reason->sink, "%u leaves a remainder of %" PRIu64 " when divided by %" PRIu64 ". ",
                reason->balls, reason->balls % cycle.period, cycle.period);
}

static void print_every_pile(struct sink *sink, struct cycle cycle) {
    sink_format(sink, cycle.preperiod > 0 ? "Every pile from %" PRIu64 " on" : "Every pile",
                cycle.preperiod);
    sink_put(sink, " with that remainder");
}

/* For a plain game. Returns false if the period of the openings is not the reason. */
static bool explain_by_losing_remainder(const struct reason *reason, struct cycle cycle) {
    const uint32_t losing = wins(reason) ? reason->left : reason->balls;
    if (cycle.period <= 1 || losing < cycle.preperiod ||
        table_opening_wins(reason->table, losing)) {
        return false;
    }
    print_remainder(reason, cycle);
    if (wins(reason)) {
        sink_format(reason->sink, "Taking %u leaves %u, with a remainder of %" PRIu64 ". ",
                    reason->take, reason->left, reason->left % cycle.period);
    }
    print_every_pile(reason->sink, cycle);
    sink_put(reason->sink, " is a losing pile.");
    return true;
}

static void explain_by_rows(const struct reason *reason, const struct pattern *pattern) {
    const struct cycle rows = pattern->rows;
    if (rows.period > 1 && reason->balls >= rows.preperiod && pattern->widest_limit == UINT64_MAX) {
        print_remainder(reason, rows);
        print_every_pile(reason->sink, rows);
        sink_format(reason->sink,
                    reason->take > 0 ? " has the smallest winning take %u. "
                                     : " has no winning take. ",
                    reason->take);
    }
}

void reason_explain(struct sink *sink, const struct openings *openings, const struct table *table,
                    uint32_t limit) {
    const struct pattern *const pattern = &openings->pattern;
    const uint32_t balls = table->balls;
    const uint32_t take = table_winning_take(table, balls, balls);
    const struct reason reason = {sink, table, balls, limit, take, balls - take};
    if (pattern->method == METHOD_BASE && take != 0 && balls <= pattern->last_pile) {
        explain_by_base(&reason, pattern);
    } else if (!is_plain_opening(&reason)) {
        explain_by_rows(&reason, pattern);
        explain_by_table(&reason);
    } else if (!explain_by_losing_remainder(&reason, openings->cycle)) {
        explain_by_table(&reason);
    }
}
