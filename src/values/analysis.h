/* The forced result, the Grundy value and a line of best play for one position. */
#pragma once

#include "values/cells.h"

struct analysis {
    int32_t forced;
    int32_t grundy; /* 0 under misere play, where it has no meaning */
    uint32_t turns;

    /* The takes of best play: the winner hurries, the loser delays, ties go to the smaller. */
    uint32_t *line;
};

/* The largest pile that can be analysed in this game. */
static inline uint32_t analysis_most_balls(const struct game *game) {
    return cells_most_balls(game, VALUE_TURNS, OPENINGS_ONLY);
}

/* Analyses the table's largest pile under `limit`. The caller frees `line`. */
struct analysis analysis_make(const struct table *table, uint32_t limit,
                              const struct progress *progress);
