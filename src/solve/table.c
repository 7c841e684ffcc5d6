#include "solve/table.h"

#include <stdlib.h>

#include "base/memory.h"
#include "solve/builders.h"

/* The first that suits a game gets it, and the last suits all. */
static const struct builder *const builders[] = {&stack_builder, &parity_builder, &sieve_builder,
                                                 &general_builder};

static const struct builder *choose_builder(const struct game *game, uint32_t balls) {
    size_t i = 0;
    while (i + 1 < COUNT_OF(builders) && !builders[i]->suits(game, balls)) {
        i++;
    }
    return builders[i];
}

bool table_solve(struct table *table, struct game *game, uint32_t balls,
                 const struct progress *progress, struct error *error) {
    const uint32_t kept = table->smallest != NULL ? table->balls + 1 : 0;
    if (balls < kept) {
        return true;
    }
    if (!game_reach(game, balls, error) ||
        !memory_grow_piles(&table->smallest, kept, balls, error)) {
        return false;
    }
    *table = (struct table){game, choose_builder(game, balls), balls, table->smallest};
    const bool ok = table->builder->fill(table, max_u32(kept, 1), progress);
    progress_report(progress, "solving", balls, balls);
    return ok || FAIL_MEMORY(error);
}

void table_free(struct table *table) {
    free(table->smallest);
    table->smallest = NULL;
}

const uint32_t *table_smallest_takes(const struct table *table) {
    return table->smallest;
}

bool table_take_wins(const struct table *table, uint32_t balls, uint32_t take) {
    return take <= balls && takes_allow(&table->game->takes, take) &&
           !table_wins(table, balls - take, game_next_limit(table->game, take, balls - take));
}

uint32_t table_next_winning_take(const struct table *table, uint32_t balls, uint32_t limit,
                                 uint32_t previous) {
    return table->builder->next_take(table, balls, min_u32(limit, balls), previous);
}
