/* The six laws of docs/games.md, each on every position of many games. */
#include "game/moves.h"
#include "support/suite.h"
#include "support/trial.h"
#include "values/analysis.h"

enum { GAMES = 500 };

struct position {
    const struct trial *trial;
    const struct cells *forced;
    uint32_t balls;
    uint32_t limit;
    bool wins;
    struct moves moves;
};

#define require(position, condition)                                                               \
    assert_at((position)->trial, (position)->balls, (position)->limit, condition)

static void wins_exactly_when_some_take_leaves_a_loss(const struct position *position) {
    const struct table *const table = &position->trial->table;
    bool has_move = false;
    bool leaves_loss = false;
    struct move move;
    for (struct moves moves = position->moves; moves_next(&moves, &move);) {
        has_move = true;
        leaves_loss |= !table_wins(table, move.left, move.limit);
    }
    require(position, position->wins == (has_move ? leaves_loss : table->game->misere));
}

/* So a table that stops at this pile gives the same verdict. */
static void depends_only_on_smaller_piles(const struct position *position) {
    const struct game *const game = &position->trial->game;
    uint32_t successors = 0;
    struct move move;
    for (struct moves moves = position->moves; moves_next(&moves, &move); successors++) {
        require(position, move.left < position->balls && move.limit <= move.left);
    }
    require(position, successors <= position->balls);
    if ((position->balls + position->limit) % 16 == 0) {
        struct table shorter = {0};
        struct game same = *game; /* it has no named set, so solving leaves it as it is */
        struct error error;
        require(position, table_solve(&shorter, &same, position->balls, NULL, &error));
        require(position, table_wins(&shorter, position->balls, position->limit) == position->wins);
        table_free(&shorter);
    }
}

static void taking_all_wins_in_normal_play(const struct position *position) {
    const bool can_take_all = reference_is_legal(&position->trial->reference, position->balls,
                                                 position->limit, position->balls);
    require(position, position->wins || position->trial->game.misere || !can_take_all);
}

/* Plays every line, and returns a bit for each result that the mover can get: 1 loss, 2 win. */
static uint32_t results(const struct game *game, uint32_t balls, uint32_t limit) {
    uint32_t found = 0;
    struct move move;
    for (struct moves moves = moves_of(game, balls, limit);
         found != 3 && moves_next(&moves, &move);) {
        const uint32_t theirs = results(game, move.left, move.limit);
        found |= theirs >> 1 | (theirs & 1) << 1;
    }
    return found != 0 ? found : 1U << game->misere;
}

static void complete_wins_and_anti_complete_loses(const struct position *position) {
    static const int32_t forced_by_results[] = {[1] = -1, [2] = 1, [3] = 0};
    const int32_t forced = cells_at(position->forced, position->balls, position->limit);
    require(position, forced != (position->wins ? -1 : 1));
    if (position->balls <= 10) {
        const uint32_t found = results(&position->trial->game, position->balls, position->limit);
        require(position, forced == forced_by_results[found]);
    }
}

static void a_win_has_a_solution(const struct position *position) {
    const struct table *const table = &position->trial->table;
    if (!position->wins || position->balls < table->balls) {
        return;
    }
    const struct analysis analysis = analysis_make(table, position->limit, NULL);
    require(position, analysis.turns % 2 == !table->game->misere);
    uint32_t balls = position->balls;
    uint32_t limit = position->limit;
    for (uint32_t turn = 0; turn < analysis.turns; turn++) {
        const uint32_t take = analysis.line[turn];
        require(position, reference_is_legal(&position->trial->reference, balls, limit, take));
        balls -= take;
        limit = game_next_limit(table->game, take, balls);
        require(position, table_wins(table, balls, limit) == (turn % 2 == 1));
    }
    require(position, !game_can_move(table->game, balls, limit));
    free(analysis.line);
}

/* The reference knows nothing of this law, so its full rows are the test of it. */
static void one_number_describes_a_row(const struct position *position) {
    const struct trial *const trial = position->trial;
    const uint32_t smallest = trial->table.smallest[position->balls];
    const bool wins = reference_at(&trial->reference, position->balls, position->limit).win;
    require(position, !game_can_move(&trial->game, position->balls, position->limit) ||
                          wins == (smallest != 0 && smallest <= position->limit));
}

static void (*const laws[])(const struct position *position) = {
    wins_exactly_when_some_take_leaves_a_loss,
    depends_only_on_smaller_piles,
    taking_all_wins_in_normal_play,
    complete_wins_and_anti_complete_loses,
    a_win_has_a_solution,
    one_number_describes_a_row,
};
static size_t law;

static void check_law(const struct trial *trial) {
    struct cells forced = {0};
    cells_solve(&forced, &trial->table, VALUE_FORCED, trial->table.balls, NULL);
    for (uint32_t balls = 0; balls <= trial->table.balls; balls++) {
        for (uint32_t limit = 0; limit <= balls + 1; limit++) {
            laws[law](&(struct position){trial, &forced, balls, limit,
                                         table_wins(&trial->table, balls, limit),
                                         moves_of(&trial->game, balls, limit)});
        }
    }
    cells_free(&forced);
}

START_TEST(law_holds) {
    law = (size_t)_i;
    trial_each(GAMES, check_law);
}
END_TEST

void add_tests(TCase *tests) {
    add_rows(tests, law_holds, laws);
}
