#include "solve/table.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "solve/builders.h"

/* The first that suits a game gets it, and the last suits all. */
static const struct builder *const builders[] = {&stack_builder, &general_builder};

static const struct builder *choose_builder(const struct game *game, uint32_t balls) {
    size_t i = 0;
    while (i + 1 < COUNT_OF(builders) && !builders[i]->suits(game, balls)) {
        i++;
    }
    return builders[i];
}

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
    table->builder = choose_builder(game, balls);
    const bool ok = table->builder->fill(table, 1, progress);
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
