#include "solve/table.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "solve/builders.h"

bool table_solve(struct table *table, const struct game *game, uint32_t balls,
                 const struct progress *progress, struct error *error) {
    *table = (struct table){.game = game, .balls = balls};
    if (!game_admits(game, balls, error)) {
        return false;
    }
    const uint64_t piles = (uint64_t)balls + 1;
    table->smallest = memory_allocate_large((size_t)piles, sizeof *table->smallest);
    if (table->smallest == NULL) {
        return FAIL(error, "out of memory: %s balls need %s bytes; free some, or use fewer balls",
                    number_grouped(balls).text,
                    number_grouped(piles * sizeof *table->smallest).text);
    }
    table->is_linear = linear_builder_suits(game, balls);
    if (table->is_linear) {
        linear_builder_fill(table, progress);
    } else {
        general_builder_fill(table, progress);
    }
    progress_report(progress, "solving", balls, balls);
    return true;
}

void table_free(struct table *table) {
    free(table->smallest);
    table->smallest = NULL;
}

bool table_take_wins(const struct table *table, uint32_t balls, uint32_t take) {
    return take <= balls && takes_find(&table->game->takes, take) != NULL &&
           !table_wins(table, balls - take, game_next_limit(table->game, take, balls - take));
}

uint32_t table_next_winning_take(const struct table *table, uint32_t balls, uint32_t limit,
                                 uint32_t previous) {
    return table->is_linear ? linear_builder_next_take(table, balls, limit, previous)
                            : general_builder_next_take(table, balls, limit, previous);
}
