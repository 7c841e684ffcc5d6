/* Asks a header with the prefix `t` everything, past its edges too, and prints one digest for
 * each pile. The reference runs the same walk, so equal output means equal answers. */
#ifndef BALLTAB_TESTS_WALK_H
#define BALLTAB_TESTS_WALK_H

#include <stdio.h>

static void note(uint32_t *digest, uint32_t answer) {
    *digest = (*digest + answer) * 69069U + 1;
}

static void ask_position(uint32_t *digest, uint32_t balls, uint32_t limit) {
    note(digest, t_wins(balls, limit));
    note(digest, t_winning_take(balls, limit));
    note(digest, t_move(balls, limit));
    const uint32_t takes[] = {0, 1, limit - 1, limit, limit + 1, balls, balls + 1};
    for (size_t i = 0; i < sizeof takes / sizeof takes[0]; i++) {
        note(digest, t_is_legal(balls, limit, takes[i]));
    }

    const uint32_t take = limit;
    note(digest, t_is_legal(balls, UINT32_MAX, take));
    if (t_is_legal(balls, take, take)) {
        note(digest, t_next_limit(take, balls - take));
    }
    if (!t_covers(balls) || !t_covers(take) || !t_covers(balls + take)) {
        note(digest, t_next_limit(take, balls));
    }
}

static void ask_pile(uint32_t balls, bool all_limits) {
    uint32_t digest = 0;
    note(&digest, t_covers(balls));
    note(&digest, t_opening_limit(balls));
    for (uint32_t limit = 0; limit <= T_MAX_BALLS + 2; limit += all_limits ? 1 : 1 + limit / 2) {
        ask_position(&digest, balls, limit);
    }
    ask_position(&digest, balls, UINT32_MAX);
    const unsigned long printable[] = {balls, digest};
    printf("%lu %lu\n", printable[0], printable[1]);
}

/* On a simulated microcontroller, or with a large table, there is time for only a few limits of
 * each pile. */
static void walk(bool all_limits) {
    for (uint32_t balls = 0; balls <= T_MAX_BALLS + 2; balls++) {
        ask_pile(balls, all_limits);
    }
    ask_pile(65536, all_limits);
    ask_pile(UINT32_MAX, all_limits);
}

#endif
