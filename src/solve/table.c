#include "solve/table.h"

#include "solve/builders.h"

/* The first that suits a game gets it. They all need one fixed set of takes. */
static const struct builder *const shortcuts[] = {&stack_builder, &parity_builder, &sieve_builder};

static const struct builder *choose_builder(const struct game *game, const struct runs *runs,
                                            uint32_t balls) {
    for (size_t i = 0; runs != NULL && i < COUNT_OF(shortcuts); i++) {
        if (shortcuts[i]->suits(game, runs, balls)) {
            return shortcuts[i];
        }
    }
    /* The general builder tries the condition before the rule, which pays if it is the quicker. */
    const bool rule_is_quicker = !rule_reads_take(&game->rule) || takes_are_costly(&game->takes);
    return runs == NULL && rule_is_quicker ? &leap_builder : &general_builder;
}

void table_fill(struct table *table, const struct game *game, uint32_t balls,
                const struct progress *progress) {
    const uint32_t kept = table->smallest != NULL ? table->balls + 1 : 0;
    if (balls >= kept) {
        const struct runs *const runs = takes_fixed(&game->takes);
        const bool keeps_first_takes = runs == NULL && game->misere;
        *table = (struct table){
            game,
            runs,
            choose_builder(game, runs, balls),
            balls,
            memory_grow_piles(table->smallest, kept, balls),
            keeps_first_takes ? memory_grow_piles(table->first_takes, kept, balls) : NULL};
        table->builder->fill(table, max_u32(kept, 1), progress);
        progress_report(progress, "solving", balls, balls);
    }
}

bool table_solve(struct table *table, struct game *game, uint32_t balls,
                 const struct progress *progress, struct error *error) {
    if (!game_reach(game, balls, progress, error)) {
        return false;
    }
    table_fill(table, game, balls, progress);
    return true;
}

void table_free(struct table *table) {
    free(table->smallest);
    free(table->first_takes);
    *table = (struct table){0};
}

const uint32_t *table_smallest_takes(const struct table *table) {
    return table->smallest;
}

bool table_take_wins(const struct table *table, uint32_t balls, uint32_t take) {
    return takes_allow(&table->game->takes, balls, take) &&
           !table_wins(table, balls - take, game_next_limit(table->game, take, balls - take));
}

uint32_t table_next_winning_take(const struct table *table, uint32_t balls, uint32_t limit,
                                 uint32_t previous) {
    return table->builder->next_take(table, balls, min_u32(limit, balls), previous);
}
