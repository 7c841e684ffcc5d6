/* The answer of `balltab query` as text. */
#include "base/number.h"
#include "cli/commands/query.h"
#include "cli/list.h"
#include "cli/terminal.h"
#include "words/words.h"

/* A long list keeps this many rows at each end, and a list of takes this many more between, for the
 * takes that win. Fewer than LEAST_FOLDED rows are never folded into one. */
enum { HEAD_ROWS = 6, TAIL_ROWS = 3, MIDDLE_ROWS = 10, LEAST_FOLDED = 4 };

static void print_verdict(struct sink *sink, const struct query *query, uint32_t width) {
    const uint64_t balls = query->balls;
    struct sink text = {0};
    sink_format(&text, "%s ball%s", number_grouped(balls).text, plural(balls));
    if (!query->is_opening || game_opening_binds(query->game)) {
        sink_format(&text, ", taking at most %s", number_grouped(query->given_limit).text);
    }
    const char *const player = query->is_opening ? "opener" : "player to move";
    const char *const result = query_wins(query) ? "wins" : "loses";
    if (game_can_move(query->game, balls, query->limit)) {
        sink_format(&text, ": the %s %s.", player, result);
    } else {
        sink_format(&text, ": the %s has no legal take, and %s.", player, result);
    }
    sink_wrap_and_free(sink, &text, "", width);

    struct list list = list_start(sink, "Winning takes", width);
    uint64_t take = query_next_take(query, 0);
    for (uint64_t count = 0; take != 0 && count < list_most(balls) && sink->failure == 0; count++) {
        list_add(&list, take);
        take = query_next_take(query, take);
    }
    list_end(&list, take != 0);
}

static bool is_in_middle(uint32_t row, uint32_t rows) {
    return rows >= HEAD_ROWS + TAIL_ROWS + LEAST_FOLDED && row >= HEAD_ROWS &&
           row < rows - TAIL_ROWS;
}

static void print_take(struct sink *sink, const struct table *table, struct move move) {
    const uint32_t reply = table_winning_take(table, move.left, move.limit);
    sink_format(sink, "%8u%8u", move.take, move.left);
    if (table->game->rule_binds) {
        sink_format(sink, "%8u", move.limit);
    }
    if (reply != 0) {
        sink_format(sink, "  opponent, by taking %u\n", reply);
    } else if (table_wins(table, move.left, move.limit)) {
        sink_put(sink, "  opponent, who cannot move\n");
    } else {
        sink_put(sink, "  you\n");
    }
}

/* The rows that have been passed over since the last one that was printed. */
struct fold {
    uint32_t rows;
    uint32_t wins;
    struct move first[LEAST_FOLDED];
};

static void print_fold(struct sink *sink, const struct table *table, const struct fold *fold) {
    if (fold->rows < LEAST_FOLDED) {
        for (uint32_t i = 0; i < fold->rows; i++) {
            print_take(sink, table, fold->first[i]);
        }
    } else if (fold->wins > 0) {
        sink_format(sink, "    ... %u more, of which you win %u\n", fold->rows, fold->wins);
    } else {
        sink_format(sink, "    ... %u more, won by the opponent\n", fold->rows);
    }
}

static void print_takes(struct sink *sink, const struct query *query) {
    const struct table *const table = query->solved.table;
    const struct moves all = moves_of(table->game, table->balls, (uint32_t)query->limit);
    struct move move;
    uint32_t rows = 0;
    for (struct moves moves = all; moves_next(&moves, &move);) {
        rows++;
    }
    if (table->game->rule_binds) {
        sink_put(
            sink,
            "\nWhere each take leads (the limit is the most that the opponent may then take):\n"
            "    take    left   limit  who wins there\n");
    } else {
        sink_put(sink, "\nWhere each take leads:\n    take    left  who wins there\n");
    }

    struct fold fold = {0};
    uint32_t row = 0;
    uint32_t middle_rows = 0;
    for (struct moves moves = all; moves_next(&moves, &move); row++) {
        const bool wins = !table_wins(table, move.left, move.limit);
        if (!is_in_middle(row, rows) || (wins && middle_rows < MIDDLE_ROWS)) {
            middle_rows +=
                is_in_middle(row, rows) ? 1 + (fold.rows < LEAST_FOLDED ? fold.rows : 0) : 0;
            print_fold(sink, table, &fold);
            print_take(sink, table, move);
            fold = (struct fold){0};
        } else {
            fold.first[min_u32(fold.rows++, LEAST_FOLDED - 1)] = move;
            fold.wins += wins;
        }
    }
}

static void print_line(struct sink *sink, const struct query *query) {
    const struct analysis *const analysis = query->analysis;
    const uint32_t turns = analysis->turns;
    sink_format(sink, "\nBest play, %u turn%s (the winner hurries, the loser delays):\n", turns,
                plural(turns));
    const bool shows_limits = query->game->has_limits;
    if (shows_limits) {
        sink_put(sink, "    turn  player     limit    take    left\n");
    } else {
        sink_put(sink, "    turn  player      take    left\n");
    }
    uint32_t left = (uint32_t)query->balls;
    uint32_t limit = (uint32_t)query->limit;
    for (uint32_t turn = 0; turn < turns; turn++) {
        const uint32_t take = analysis->line[turn];
        left -= take;
        if (!is_in_middle(turn, turns)) {
            sink_format(sink, "%8u  %-8s", turn + 1, turn % 2 == 0 ? "you" : "opponent");
            if (shows_limits) {
                sink_format(sink, "%8u", limit);
            }
            sink_format(sink, "%8u%8u\n", take, left);
        } else if (turn == HEAD_ROWS) {
            sink_format(sink, "    ... %u more (--format json lists them all)\n",
                        turns - HEAD_ROWS - TAIL_ROWS);
        }
        limit = game_next_limit(query->game, take, left);
    }
    static const char *const endings[2][2] = {
        {"You cannot move, so you lose.", "The opponent cannot move, so you win."},
        {"The opponent moved last, so you win.", "You moved last, so you lose."}};
    sink_format(sink, "%s\n", endings[query->game->misere][turns % 2]);
}

/* Prints the paragraph "Why", if there is a move to explain. */
static void print_reason(struct sink *sink, const struct query *query, uint32_t width) {
    struct sink text = {0};
    if (game_can_move(query->game, query->balls, query->limit)) {
        sink_put(&text, "\nWhy: ");
        reason_explain(&text, query->openings, query->solved, query->balls, query->limit,
                       query->analysis != NULL ? query->analysis->line[0] : 0);
        sink_char(&text, '\n');
    }
    sink_wrap_and_free(sink, &text, "", width);
}

static void print_what_is_left_out(struct sink *sink, const struct query *query) {
    const struct game *const game = query->game;
    struct sink text = {0};
    sink_format(&text, "%s, where each take leads and a line of best play are left out, since ",
                game->misere ? "Whether the result is forced"
                             : "The Grundy value, whether the result is forced");
    if (query->balls > analysis_most_balls(game)) {
        sink_format(&text, "in this game they are given only up to %s balls.",
                    number_grouped(analysis_most_balls(game)).text);
    } else {
        sink_put(&text, "they need the whole table, in which a formula could overflow 64 bits.");
    }
    terminal_print_paragraphs(sink, &text);
}

static void print_analysis(struct sink *sink, const struct query *query, uint32_t width) {
    const struct analysis *const analysis = query->analysis;
    struct sink text = {0};
    if (analysis->turns == 0) {
        sink_char(&text, '\n');
    }
    if (analysis->forced > 0) {
        sink_put(&text, "You win however either side plays. Such a position is called complete.\n");
    } else if (analysis->forced < 0) {
        sink_put(&text,
                 "You lose however either side plays. Such a position is called anti-complete.\n");
    }
    if (!query->game->misere) {
        sink_format(&text, "\nGrundy value: %d, " GRUNDY_MEANING ".\n", analysis->grundy);
    }
    sink_wrap_and_free(sink, &text, "", width);
    if (analysis->turns > 0) {
        print_takes(sink, query);
        print_line(sink, query);
    }
}

void query_print_text(struct sink *sink, const struct query *query, uint32_t width) {
    print_verdict(sink, query, width);
    struct sink caution = {0};
    rules_caution(&caution, query->game, query->balls);
    terminal_print_paragraphs(sink, &caution);
    if (query->openings != NULL) {
        print_reason(sink, query, width);
    }
    if (query->analysis != NULL) {
        print_analysis(sink, query, width);
    } else if (query->openings != NULL) {
        print_what_is_left_out(sink, query);
    }
    sink_char(sink, '\n');
    rules_describe(sink, query->game, "", width);
}
