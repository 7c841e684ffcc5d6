/* The "Why" of `query --explain`. A reason has up to three parts: what the pattern says of the
 * pile, the take that wins or would win, and the replies that keep the win. */
#include "words/words.h"

#include <inttypes.h>

#include "words/parts.h"

enum { SHOWN_REPLIES = 3 };

struct reason {
    struct sink *sink;
    const struct table *table;
    const struct game *game;
    uint32_t balls;
    uint32_t limit;
    struct move move; /* the smallest take that would win under no limit, which may be 0 */
    bool wins;
};

static void explain_by_base(const struct reason *reason, const struct pattern *pattern) {
    struct sink *const sink = reason->sink;
    const bool misere = reason->game->misere;
    const uint32_t rest = reason->balls - misere;
    const struct move move = reason->move;
    const char *const name = terms_name(pattern) != NULL ? terms_name(pattern) : "terms";
    if (misere) {
        sink_put(sink, "Set one ball aside for the loser. ");
    }
    if (terms_name(pattern) == NULL) {
        sink_format(sink, "The game's terms up to %u are ", rest);
        terms_print_up_to(sink, pattern, rest);
        sink_put(sink, ". ");
    }
    if (move.take == rest) {
        sink_format(sink, "%u is one of the %s, so no take below %u wins.", rest, name, rest);
    } else {
        terms_print_sum(sink, pattern, rest);
        sink_format(sink,
                    ", a sum of the %s in which each is the largest that fits. A %s wins "
                    "exactly when the last term of that sum may be taken.",
                    name, misere ? "player who can move" : "player");
    }
    if (!reason->wins) {
        sink_format(sink, " You may take at most %u, which is less than the %u.", reason->limit,
                    move.take);
    } else if (move.take == rest) {
        sink_format(sink, " Taking the %u leaves the opponent the last ball.", rest);
    } else {
        sink_format(sink,
                    " Taking the %u lets the opponent take at most %u, which is less than the %u.",
                    move.take, move.limit, table_winning_take(reason->table, move.left, move.left));
    }
}

/* Prints how the first few takes of a lost position are answered. That position is the one at hand,
 * or else the one that the winning take leaves. */
static void print_replies(const struct reason *reason) {
    struct sink *const sink = reason->sink;
    struct moves moves = reason->wins
                             ? moves_of(reason->game, reason->move.left, reason->move.limit)
                             : moves_of(reason->game, reason->balls, reason->limit);
    bool follows_reply = false; /* "is answered" is not repeated */
    if (reason->wins) {
        sink_put(sink, "Then every take loses:");
    } else {
        sink_put(sink, "Every take loses:");
    }
    struct move move;
    for (uint32_t count = 0; moves_next(&moves, &move); count++) {
        if (count == SHOWN_REPLIES) {
            sink_put(sink, ", and so on");
            break;
        }
        const uint32_t reply = table_winning_take(reason->table, move.left, move.limit);
        sink_separate(sink, count, ",");
        if (reply == 0) {
            sink_format(sink, " %u is the last move", move.take);
        } else if (follows_reply) {
            sink_format(sink, " %u by %u", move.take, reply);
        } else {
            sink_format(sink, " %u is answered by %u", move.take, reply);
        }
        follows_reply = reply != 0;
    }
    sink_char(sink, '.');
}

/* Whether the position has just the moves of a pile's opening in a plain game. Only then can a pile
 * be called losing, whoever is to move and however it was reached. */
static bool is_plain_opening(const struct reason *reason) {
    const uint32_t opening = game_opening_limit(reason->game, reason->balls);
    return game_is_plain(reason->game) &&
           takes_first_above(&reason->game->takes, reason->balls, max_u32(opening, reason->limit),
                             min_u32(opening, reason->limit)) == 0;
}

static void explain_by_table(const struct reason *reason) {
    struct sink *const sink = reason->sink;
    const struct move move = reason->move;
    if (reason->wins && is_plain_opening(reason)) {
        sink_format(sink, "Taking %u leaves %u, a losing pile. ", move.take, move.left);
    } else if (reason->wins && move.limit < move.left && reason->game->rule_binds) {
        sink_format(sink, "Taking %u leaves %u and lets the opponent take at most %u. ", move.take,
                    move.left, move.limit);
    } else if (reason->wins) {
        sink_format(sink, "Taking %u leaves %u. ", move.take, move.left);
    } else if (move.take != 0) {
        sink_format(sink, "Taking %u would win, but you may take at most %u. ", move.take,
                    reason->limit);
    }
    print_replies(reason);
}

static void print_remainder(const struct reason *reason, struct cycle cycle) {
    sink_format(reason->sink, "%u leaves a remainder of %" PRIu64 " when divided by %" PRIu64,
                reason->balls, reason->balls % cycle.period, cycle.period);
}

static void print_such_piles(struct sink *sink, struct cycle cycle) {
    sink_put(sink, ", and such piles");
    if (cycle.preperiod > 0) {
        sink_format(sink, " from %" PRIu64 " on", cycle.preperiod);
    }
}

/* Explains the opening of a plain game by its pile's remainder. Returns false, and prints nothing,
 * if the period of the openings does not cover the losing pile. */
static bool explain_by_losing_remainder(const struct reason *reason,
                                        const struct openings *openings) {
    struct sink *const sink = reason->sink;
    const struct cycle cycle = openings->cycle;
    const uint32_t losing = reason->wins ? reason->move.left : reason->balls;
    if (cycle.period <= 1 || losing < cycle.preperiod) {
        return false;
    }
    print_remainder(reason, cycle);
    if (reason->wins) {
        sink_format(sink, ". Taking %u leaves %u, with a remainder of %" PRIu64, reason->move.take,
                    losing, losing % cycle.period);
    }
    print_such_piles(sink, cycle);
    sink_put(sink, " lose. ");
    const bool has_reply = openings->modulus != 0 && losing >= cycle.period;
    if (has_reply && reason->wins) {
        sink_format(sink, "After that, answer a take of k with %" PRIu64 " - k.", cycle.period);
    } else if (has_reply) {
        sink_format(sink, "The opponent answers a take of k with %" PRIu64 " - k.", cycle.period);
    } else {
        print_replies(reason);
    }
    return true;
}

static void explain_by_rows(const struct reason *reason, const struct pattern *pattern) {
    const struct cycle rows = pattern->rows;
    if (rows.period > 1 && reason->balls >= rows.preperiod && pattern->widest_limit == UINT64_MAX) {
        print_remainder(reason, rows);
        print_such_piles(reason->sink, rows);
        if (reason->move.take > 0) {
            sink_format(reason->sink, " have the smallest winning take %u. ", reason->move.take);
        } else {
            sink_put(reason->sink, " have no winning take. ");
        }
    }
}

void reason_explain(struct sink *sink, const struct openings *openings, const struct table *table,
                    uint32_t limit, uint32_t best_take) {
    const struct pattern *const pattern = &openings->pattern;
    const struct game *const game = table->game;
    const uint32_t balls = table->balls;
    const uint32_t take = table_winning_take(table, balls, balls);
    const struct move move = {take, balls - take,
                              take != 0 ? game_next_limit(game, take, balls - take) : 0};
    const struct reason reason = {
        sink, table, game, balls, limit, move, take != 0 && take <= limit};

    if (reason.wins && !game_can_move(game, move.left, move.limit)) {
        sink_format(sink, "Taking %u leaves the opponent %s.", take,
                    move.left > 0 ? "no take" : "nothing");
    } else if (pattern->method == METHOD_BASE && take != 0 && balls <= pattern->last_pile) {
        explain_by_base(&reason, pattern);
    } else if (!is_plain_opening(&reason)) {
        explain_by_rows(&reason, pattern);
        explain_by_table(&reason);
    } else if (!explain_by_losing_remainder(&reason, openings)) {
        explain_by_table(&reason);
    }
    if (reason.wins && best_take != take) {
        sink_format(sink, " Taking %u wins sooner.", best_take);
    }
}
