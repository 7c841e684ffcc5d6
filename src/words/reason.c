/* The "Why" of `query --explain`. A reason has up to three parts: what the pattern says of the
 * pile, the take that wins or would win, and the replies that keep the win. */
#include "words/words.h"

#include <inttypes.h>

#include "words/parts.h"

enum { SHOWN_REPLIES = 3 };

/* As `struct move`, but at any size. */
struct wide_move {
    uint64_t take;
    uint64_t left;
    uint64_t limit;
};

struct reason {
    struct sink *sink;
    struct solved_game solved;
    const struct game *game;
    uint64_t balls;
    uint64_t limit;
    struct wide_move move; /* the smallest take that would win under no limit, which may be 0 */
    bool wins;
};

static struct wide_move make_move(struct solved_game solved, uint64_t balls, uint64_t take) {
    return (struct wide_move){take, balls - take,
                              take != 0 ? solved_game_next_limit(solved, balls, take) : 0};
}

static void explain_by_base(const struct reason *reason, const struct pattern *pattern) {
    struct sink *const sink = reason->sink;
    const bool misere = reason->game->misere;
    const uint64_t rest = reason->balls - misere;
    const struct wide_move move = reason->move;
    const char *const name = terms_name(pattern) != NULL ? terms_name(pattern) : "terms";
    if (misere) {
        sink_put(sink, "Set one ball aside for the loser. ");
    }
    if (terms_name(pattern) == NULL) {
        sink_format(sink, "The game's terms up to %" PRIu64 " are ", rest);
        terms_print_up_to(sink, pattern, rest);
        sink_put(sink, ". ");
    }
    if (move.take == rest) {
        sink_format(sink, "%" PRIu64 " is one of the %s, so no take below %" PRIu64 " wins.", rest,
                    name, rest);
    } else {
        terms_print_sum(sink, pattern, rest);
        sink_format(sink,
                    ", a sum of the %s in which each is the largest that fits. A %s wins "
                    "exactly when the last term of that sum may be taken.",
                    name, misere ? "player who can move" : "player");
    }
    if (!reason->wins) {
        sink_format(sink, " You may take at most %" PRIu64 ", which is less than the %" PRIu64 ".",
                    reason->limit, move.take);
    } else if (move.take == rest) {
        sink_format(sink, " Taking the %" PRIu64 " leaves the opponent the last ball.", rest);
    } else {
        sink_format(sink,
                    " Taking the %" PRIu64 " lets the opponent take at most %" PRIu64
                    ", which is less than the %" PRIu64 ".",
                    move.take, move.limit, solved_game_smallest_take(reason->solved, move.left));
    }
}

/* Prints how the first few takes of a lost position are answered. That position is the one at hand,
 * or else the one that the winning take leaves. */
static void print_replies(const struct reason *reason) {
    struct sink *const sink = reason->sink;
    const uint64_t balls = reason->wins ? reason->move.left : reason->balls;
    const uint64_t limit = reason->wins ? reason->move.limit : reason->limit;
    bool follows_reply = false; /* "is answered" is not repeated */
    if (reason->wins) {
        sink_put(sink, "Then every take loses:");
    } else {
        sink_put(sink, "Every take loses:");
    }
    uint64_t take = solved_game_take_above(reason->solved, balls, limit, 0);
    for (uint32_t count = 0; take != 0 && count < SHOWN_REPLIES; count++) {
        const struct wide_move move = make_move(reason->solved, balls, take);
        const uint64_t reply = solved_game_next_take(reason->solved, move.left, move.limit, 0);
        sink_separate(sink, count, ",");
        if (reply == 0) {
            sink_format(sink, " %" PRIu64 " is the last move", take);
        } else if (follows_reply) {
            sink_format(sink, " %" PRIu64 " by %" PRIu64, take, reply);
        } else {
            sink_format(sink, " %" PRIu64 " is answered by %" PRIu64, take, reply);
        }
        follows_reply = reply != 0;
        take = solved_game_take_above(reason->solved, balls, limit, take);
    }
    sink_put(sink, take != 0 ? ", and so on." : ".");
}

/* Whether the position has just the moves of a pile's opening in a plain game. Only then can a pile
 * be called losing, whoever is to move and however it was reached. */
static bool is_plain_opening(const struct reason *reason) {
    uint64_t opening = 0;
    struct error overflow;
    return game_is_plain(reason->game) &&
           game_wide_opening(reason->game, reason->balls, &opening, &overflow) &&
           solved_game_take_above(reason->solved, reason->balls, max_u64(opening, reason->limit),
                                  min_u64(opening, reason->limit)) == 0;
}

static void explain_by_replies(const struct reason *reason) {
    struct sink *const sink = reason->sink;
    const struct wide_move move = reason->move;
    if (reason->wins && is_plain_opening(reason)) {
        sink_format(sink, "Taking %" PRIu64 " leaves %" PRIu64 ", a losing pile. ", move.take,
                    move.left);
    } else if (reason->wins && move.limit < move.left && reason->game->rule_binds) {
        sink_format(sink,
                    "Taking %" PRIu64 " leaves %" PRIu64
                    " and lets the opponent take at most %" PRIu64 ". ",
                    move.take, move.left, move.limit);
    } else if (reason->wins) {
        sink_format(sink, "Taking %" PRIu64 " leaves %" PRIu64 ". ", move.take, move.left);
    } else if (move.take != 0) {
        sink_format(sink, "Taking %" PRIu64 " would win, but you may take at most %" PRIu64 ". ",
                    move.take, reason->limit);
    }
    print_replies(reason);
}

/* Only in a plain game does a pile lose by itself, but in any game a move wins by the pile that it
 * leaves. */
static void explain_by_ladder(const struct reason *reason) {
    struct sink *const sink = reason->sink;
    if (!is_plain_opening(reason)) {
        ladder_state(sink, reason->game, false);
        sink_char(sink, ' ');
        explain_by_replies(reason);
        return;
    }
    if (reason->wins) {
        sink_format(sink, "Taking %" PRIu64 " leaves %" PRIu64 ", which is ", reason->move.take,
                    reason->move.left);
    } else {
        sink_format(sink, "%" PRIu64 " is ", reason->balls);
    }
    ladder_name_losing_pile(sink, reason->game);
    sink_char(sink, ' ');
    print_replies(reason);
}

static void print_remainder(const struct reason *reason, struct cycle cycle) {
    sink_format(reason->sink,
                "%" PRIu64 " leaves a remainder of %" PRIu64 " when divided by %" PRIu64,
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
    const uint64_t losing = reason->wins ? reason->move.left : reason->balls;
    if (cycle.period <= 1 || losing < cycle.preperiod) {
        return false;
    }
    print_remainder(reason, cycle);
    if (reason->wins) {
        sink_format(sink, ". Taking %" PRIu64 " leaves %" PRIu64 ", with a remainder of %" PRIu64,
                    reason->move.take, losing, losing % cycle.period);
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
            sink_format(reason->sink, " have the smallest winning take %" PRIu64 ". ",
                        reason->move.take);
        } else {
            sink_put(reason->sink, " have no winning take. ");
        }
    }
}

void reason_explain(struct sink *sink, const struct openings *openings, struct solved_game solved,
                    uint64_t balls, uint64_t limit, uint64_t best_take) {
    const struct pattern *const pattern = &openings->pattern;
    const struct game *const game = openings->game;
    const uint64_t take = solved_game_smallest_take(solved, balls);
    const struct wide_move move = make_move(solved, balls, take);
    const struct reason reason = {
        sink, solved, game, balls, limit, move, take != 0 && take <= limit};

    if (reason.wins && !game_can_move(game, move.left, move.limit)) {
        sink_format(sink, "Taking %" PRIu64 " leaves the opponent %s.", take,
                    move.left > 0 ? "no take" : "nothing");
    } else if (pattern->method == METHOD_BASE && take != 0 && balls <= pattern->last_pile) {
        explain_by_base(&reason, pattern);
    } else if (pattern->method == METHOD_LADDER &&
               (pattern->rows.period == 0 || balls < pattern->rows.preperiod)) {
        explain_by_ladder(&reason);
    } else if (!is_plain_opening(&reason) || openings->needs_more_piles) {
        explain_by_rows(&reason, pattern);
        explain_by_replies(&reason);
    } else if (!explain_by_losing_remainder(&reason, openings)) {
        explain_by_replies(&reason);
    }
    if (reason.wins && best_take != 0 && best_take != take) {
        sink_format(sink, " Taking %" PRIu64 " wins sooner.", best_take);
    }
}
