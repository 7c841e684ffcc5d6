#include "values/summary.h"

const char *const summary_labels[SUMMARY_COLUMNS] = {"smallest_winning_take", "opening_limit",
                                                     "opening_wins", "opening_take"};

struct summary summary_of(const struct table *table, uint32_t balls) {
    const uint32_t limit = game_opening_limit(table->game, balls);
    return (struct summary){{
        [SUMMARY_SMALLEST_WINNING_TAKE] = table_winning_take(table, balls, balls),
        [SUMMARY_OPENING_LIMIT] = limit,
        [SUMMARY_OPENING_WINS] = table_wins(table, balls, limit),
        [SUMMARY_OPENING_TAKE] = table_winning_take(table, balls, limit),
    }};
}
