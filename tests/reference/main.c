/* The reference solver for the end-to-end tests.
 *
 * Standard input holds 32-bit integers: balls, misere, each pile's opening limit, then the next
 * limit for each take from 1 and each number left. The output is every cell in binary, followed
 * by what tests/write/header/walk.h prints for a correct header: all limits, a line "-", then a
 * few. */
#include <stdio.h>
#include <stdlib.h>

#include "reference.h"

static struct reference game;

#define T_MAX_BALLS (game.balls)

static bool t_covers(uint32_t balls) {
    return balls <= game.balls;
}

static bool t_wins(uint32_t balls, uint32_t limit) {
    return t_covers(balls) && reference_at(&game, balls, limit).win;
}

static uint32_t t_winning_take(uint32_t balls, uint32_t limit) {
    return t_wins(balls, limit) ? reference_first_take(&game, balls, limit, false) : 0;
}

static uint32_t t_move(uint32_t balls, uint32_t limit) {
    const uint32_t take = t_winning_take(balls, limit);
    return take == 0 && t_covers(balls) ? reference_first_take(&game, balls, limit, true) : take;
}

static bool t_is_legal(uint32_t balls, uint32_t limit, uint32_t take) {
    return t_covers(balls) && reference_is_legal(&game, balls, limit, take);
}

static uint32_t t_opening_limit(uint32_t balls) {
    return t_covers(balls) ? (uint32_t)game.opening[balls] : 0;
}

static uint32_t t_next_limit(uint32_t take, uint32_t left) {
    return (uint64_t)take + left <= game.balls ? (uint32_t)game.next_limit[take][left] : 0;
}

#include "../write/header/walk.h"

static void read_numbers(int32_t *numbers, size_t count) {
    if (fread(numbers, sizeof *numbers, count, stdin) != count) {
        abort();
    }
}

int main(void) {
    int32_t head[2];
    read_numbers(head, 2);
    game = reference_new((uint32_t)head[0]);
    game.misere = head[1] != 0;
    const size_t side = (size_t)game.balls + 1;
    read_numbers(game.opening, side);
    for (size_t take = 1; take < side; take++) {
        read_numbers(game.next_limit[take], side - take);
    }
    reference_solve(&game);

    for (size_t balls = 0; balls < side; balls++) {
        if (fwrite(game.cells[balls], sizeof **game.cells, side, stdout) != side) {
            abort();
        }
    }
    walk(true);
    puts("-");
    walk(false);
    reference_free(&game);
    return fflush(stdout) != 0;
}
