/* Best play: the winner hurries, the loser delays, and ties go to the smaller take. */
#ifndef BALLTAB_SOLVE_LINE_H
#define BALLTAB_SOLVE_LINE_H

#include "solve/cells.h"

struct line {
    uint32_t *takes; /* the caller frees this */
    uint32_t turns;
};

/* The line from a position to the end of the game, from cells of VALUE_TURNS. */
bool line_find(struct line *line, const struct cells *turns, uint32_t balls, uint32_t limit,
               struct error *error);

#endif
