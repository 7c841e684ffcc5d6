#include "base/number.h"
#include "base/util.h"
#include "cli/commands/query.h"
#include "cli/list.h"
#include "game/moves.h"
#include "words/rules.h"

/* A long list keeps this many rows at each end, and a list of takes this many wins between. */
enum { HEAD_ROWS = 8, TAIL_ROWS = 4, MIDDLE_WINS = 12 };

static void print_verdict(struct sink *sink, const struct answer *answer, uint32_t width) {
    const struct position *const position = answer->position;
    const uint64_t balls = position->balls;
    struct sink text = {0};
    sink_format(
        &text, "%s ball%s, %slimit %s: the %s %s%s.", number_grouped(balls).text, plural(balls),
        answer->is_opening ? "opening " : "", number_grouped(answer->given_limit).text,
        answer->is_opening ? "opener" : "player to move",
        game_can_move(answer->game, balls, position->limit) ? "" : "has no legal take, and ",
        position_wins(position) ? "wins" : "loses");
    sink_wrap(sink, sink_text(&text), "", width);
    sink_free_into(&text, sink);

    struct list list = list_start(sink, "Winning takes", width);
    uint64_t take = position_next_take(position, 0);
    for (uint64_t count = 0; take != 0 && count < list_most(balls) && sink->failure == 0; count++) {
        list_add(&list, take);
        take = position_next_take(position, take);
    }
    list_end(&list, take != 0);
}

static bool is_in_middle(uint32_t row, uint32_t rows) {
    return rows > HEAD_ROWS + TAIL_ROWS + 2 && row >= HEAD_ROWS && row < rows - TAIL_ROWS;
}

static void print_takes(struct sink *sink, const struct answer *answer) {
    const struct table *const table = answer->position->table;
    const struct moves all = moves_of(table->game, table->balls, (uint32_t)answer->position->limit);
    struct move move;
    uint32_t rows = 0;
    for (struct moves moves = all; moves_next(&moves, &move);) {
        rows++;
    }
    sink_put(sink, "\nWhere each take leads:\n   take   left  limit  who wins there\n");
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
        sink_format(sink, "%7u%7u%7u  %s\n", move.take, move.left, move.limit,
                    wins ? "you" : "opponent");
    }
}

static void print_line(struct sink *sink, const struct answer *answer) {
    const struct explanation *const explanation = answer->explanation;
    const uint32_t turns = explanation->turns;
    sink_format(sink, "\nBest play, %u turn%s (the winner hurries, the loser delays):\n", turns,
                plural(turns));
    sink_put(sink, "   turn  player     take   left\n");
    uint32_t left = answer->position->table->balls;
    for (uint32_t turn = 0; turn < turns; turn++) {
        left -= explanation->line[turn];
        if (!is_in_middle(turn, turns)) {
            sink_format(sink, "%7u  %-8s%7u%7u\n", turn + 1, turn % 2 == 0 ? "you" : "opponent",
                        explanation->line[turn], left);
        } else if (turn == HEAD_ROWS) {
            sink_format(sink, "    ... %u more (--format json lists them all)\n",
                        turns - HEAD_ROWS - TAIL_ROWS);
        }
    }
    sink_format(sink, "%s cannot move, so you %s.\n", turns % 2 == 0 ? "You" : "The opponent",
                (turns % 2 == 1) != answer->game->misere ? "win" : "lose");
}

static void print_explanation(struct sink *sink, const struct answer *answer, uint32_t width) {
    static const char *const forced[] = {
        "The position is anti-complete: you lose every line of play.",
        "The position is neither complete nor anti-complete: the result depends on the play.",
        "The position is complete: you win every line of play, however badly you play."};
    const struct explanation *const explanation = answer->explanation;
    sink_wrap(sink, forced[explanation->forced + 1], "", width);
    if (answer->game->misere) {
        sink_put(sink, "Grundy value: none under misere play\n");
    } else {
        sink_format(sink, "Grundy value: %d\n", explanation->grundy);
    }
    if (explanation->turns > 0) {
        print_takes(sink, answer);
        print_line(sink, answer);
    }
}

void answer_print_text(struct sink *sink, const struct answer *answer, uint32_t width) {
    rules_describe(sink, answer->game, "", width);
    sink_char(sink, '\n');
    print_verdict(sink, answer, width);
    if (answer->explanation != NULL) {
        print_explanation(sink, answer, width);
    }
}
