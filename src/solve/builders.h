/* The two ways to fill a table, bottom-up. For table.c, which picks one.
 *
 * `fill` takes a zeroed table. `next_take` is table_next_winning_take. */
#ifndef BALLTAB_SOLVE_BUILDERS_H
#define BALLTAB_SOLVE_BUILDERS_H

#include "solve/table.h"

void general_builder_fill(struct table *table, const struct progress *progress);
uint32_t general_builder_next_take(const struct table *table, uint32_t balls, uint32_t limit,
                                   uint32_t previous);

bool linear_builder_suits(const struct game *game, uint32_t balls);
void linear_builder_fill(struct table *table, const struct progress *progress);
uint32_t linear_builder_next_take(const struct table *table, uint32_t balls, uint32_t limit,
                                  uint32_t previous);

#endif
