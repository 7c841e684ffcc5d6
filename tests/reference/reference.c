#include "reference.h"

#include <stdlib.h>

static void *allocate(size_t count, size_t size) {
    void *const memory = calloc(count, size);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

struct reference reference_new(uint32_t balls) {
    const size_t side = (size_t)balls + 1;
    const struct reference game = {.balls = balls,
                                   .opening = allocate(side, sizeof(int32_t)),
                                   .next_limit = allocate(side, sizeof(int32_t *)),
                                   .cells = allocate(side, sizeof(struct reference_cell *))};
    for (size_t i = 0; i < side; i++) {
        game.next_limit[i] = allocate(side, sizeof(int32_t));
        game.cells[i] = allocate(side, sizeof(struct reference_cell));
    }
    return game;
}

void reference_free(struct reference *game) {
    for (uint32_t i = 0; i <= game->balls; i++) {
        free(game->next_limit[i]);
        free(game->cells[i]);
    }
    free(game->opening);
    free(game->next_limit);
    free(game->cells);
}

bool reference_is_legal(const struct reference *game, uint32_t balls, uint32_t limit,
                        uint32_t take) {
    return take >= 1 && take <= balls && take <= limit &&
           game->next_limit[take][balls - take] != NOT_ALLOWED;
}

struct reference_cell reference_at(const struct reference *game, uint32_t balls, uint32_t limit) {
    return game->cells[balls][limit < game->balls ? limit : game->balls];
}

uint32_t reference_first_take(const struct reference *game, uint32_t balls, uint32_t limit,
                              bool any) {
    for (uint32_t take = 1; take <= balls; take++) {
        if (reference_is_legal(game, balls, limit, take) &&
            (any || game->cells[balls][take].take)) {
            return take;
        }
    }
    return 0;
}

/* The value of a position from the `count` positions that its moves lead to. */
static struct reference_cell judge(const struct reference_cell *next, uint32_t count, bool misere,
                                   bool *reached) {
    if (count == 0) {
        return (struct reference_cell){.win = misere, .forced = misere ? 1 : -1};
    }
    int32_t quickest_win = INT32_MAX;
    int32_t slowest = 0;
    int32_t forced_sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!next[i].win && next[i].turns < quickest_win) {
            quickest_win = next[i].turns;
        }
        if (next[i].turns > slowest) {
            slowest = next[i].turns;
        }
        forced_sum += next[i].forced;
        reached[next[i].grundy] = true;
    }
    struct reference_cell cell = {.win = quickest_win != INT32_MAX};
    cell.turns = 1 + (cell.win ? quickest_win : slowest);
    cell.forced = (forced_sum == -(int32_t)count) - (forced_sum == (int32_t)count);
    while (reached[cell.grundy]) {
        cell.grundy++;
    }
    for (uint32_t i = 0; i < count; i++) {
        reached[next[i].grundy] = false;
    }
    return cell;
}

void reference_solve(struct reference *game) {
    struct reference_cell *const next = allocate((size_t)game->balls + 1, sizeof *next);
    bool *const reached = allocate((size_t)game->balls + 2, sizeof *reached);
    for (uint32_t balls = 0; balls <= game->balls; balls++) {
        uint32_t count = 0;
        for (uint32_t limit = 0; limit <= game->balls; limit++) {
            const bool is_legal = reference_is_legal(game, balls, limit, limit);
            if (is_legal) {
                next[count++] = game->cells[balls - limit][game->next_limit[limit][balls - limit]];
            }
            game->cells[balls][limit] = judge(next, count, game->misere, reached);
            game->cells[balls][limit].take = is_legal && !next[count - 1].win;
        }
    }
    free(next);
    free(reached);
}
