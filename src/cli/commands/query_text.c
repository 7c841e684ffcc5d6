#include "base/number.h"
#include "base/util.h"
#include "cli/commands/query.h"
#include "cli/list.h"
#include "game/moves.h"
#include "words/words.h"

/* A long list keeps this many rows at each end, and a list of takes this many wins between. */
enum { HEAD_ROWS = 8, TAIL_ROWS = 4, MIDDLE_WINS = 12 };

static void print_verdict(struct sink *sink, const struct query *query, uint32_t width) {
    const uint64_t balls = query->balls;
    struct sink text = {0};
    sink_format(&text, "%s ball%s", number_grouped(balls).text, plural(balls));
    if (!query->is_opening || game_opening_binds(query->game)) {
        sink_format(&text, ", taking at most %s", number_grouped(query->given_limit).text);
    }
    sink_format(&text, ": the %s %s%s.", query->is_opening ? "opener" : "player to move",
                game_can_move(query->game, balls, query->limit) ? "" : "has no legal take, and ",
                query_wins(query) ? "wins" : "loses");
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
    return rows > HEAD_ROWS + TAIL_ROWS + 2 && row >= HEAD_ROWS && row < rows - TAIL_ROWS;
}

static void print_takes(struct sink *sink, const struct query *query) {
    const struct table *const table = query->solved.table;
    const struct moves all = moves_of(table->game, table->balls, (uint32_t)query->limit);
    struct move move;
    uint32_t rows = 0;
    for (struct moves moves = all; moves_next(&moves, &move);) {
        rows++;
    }
    const bool shows_limits = game_rule_binds(table->game);
    sink_put(
        sink,
        shows_limits
            ? "\nWhere each take leads (the limit is the most that the opponent may then take):\n"
              "    take    left   limit  who wins there\n"
            : "\nWhere each take leads:\n    take    left  who wins there\n");
    uint32_t row = 0;
    uint32_t hidden = 0;
    uint32_t hidden_wins = 0;
    uint32_t middle_wins = 0;
    for (struct moves moves = all; moves_next(&moves, &move); row++) {
        const bool wins = !table_wins(table, move.left, move.limit);
        if (is_in_middle(row, rows) && !(wins && middle_wins++ < MIDDLE_WINS)) {
            hidden++;
            hidden_wins += wins;
            continue;
        }
        if (hidden_wins > 0) {
            sink_format(sink, "    ... %u more, of which you win %u\n", hidden, hidden_wins);
        } else if (hidden > 0) {
            sink_format(sink, "    ... %u more, won by the opponent\n", hidden);
        }
        hidden = 0;
        hidden_wins = 0;
        sink_format(sink, shows_limits ? "%8u%8u%8u" : "%8u%8u", move.take, move.left, move.limit);
        sink_format(sink, "  %s\n", wins ? "you" : "opponent");
    }
}

static void print_line(struct sink *sink, const struct query *query) {
    const struct analysis *const analysis = query->analysis;
    const uint32_t turns = analysis->turns;
    sink_format(sink, "\nBest play, %u turn%s (the winner hurries, the loser delays):\n", turns,
                plural(turns));
    sink_put(sink, "    turn  player      take    left\n");
    uint32_t left = query->solved.table->balls;
    for (uint32_t turn = 0; turn < turns; turn++) {
        left -= analysis->line[turn];
        if (!is_in_middle(turn, turns)) {
            sink_format(sink, "%8u  %-8s%8u%8u\n", turn + 1, turn % 2 == 0 ? "you" : "opponent",
                        analysis->line[turn], left);
        } else if (turn == HEAD_ROWS) {
            sink_format(sink, "    ... %u more (--format json lists them all)\n",
                        turns - HEAD_ROWS - TAIL_ROWS);
        }
    }
    if (query->game->misere) {
        sink_put(sink, turns % 2 == 1 ? "You moved last, so you lose.\n"
                                      : "The opponent moved last, so you win.\n");
    } else {
        sink_put(sink, turns % 2 == 1 ? "The opponent cannot move, so you win.\n"
                                      : "You cannot move, so you lose.\n");
    }
}

static void print_analysis(struct sink *sink, const struct query *query, uint32_t width) {
    static const char *const forced[] = {
        "You lose however either side plays. Such a position is called anti-complete.\n",
        ("A mistake could change who wins. So the position is neither complete (won however it is "
         "played) nor anti-complete (lost however it is played).\n"),
        "You win however either side plays. Such a position is called complete.\n"};
    const struct analysis *const analysis = query->analysis;
    struct sink text = {0};
    if (analysis->turns > 0) {
        sink_put(&text, "\nWhy: ");
        reason_explain(&text, query->openings, query->solved.table, (uint32_t)query->limit);
        sink_char(&text, '\n');
    }
    sink_format(&text, "\n%s", forced[analysis->forced + 1]);
    if (!query->game->misere) {
        sink_format(&text, "Grundy value: %d, " GRUNDY_MEANING ".\n", analysis->grundy);
    }
    sink_wrap_and_free(sink, &text, "", width);
    if (analysis->turns > 0) {
        print_takes(sink, query);
        print_line(sink, query);
    }
}

void query_print_text(struct sink *sink, const struct query *query, uint32_t width) {
    print_verdict(sink, query, width);
    if (query->analysis != NULL) {
        print_analysis(sink, query, width);
    }
    sink_char(sink, '\n');
    rules_describe(sink, query->game, "", width);
}
