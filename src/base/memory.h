/* Memory for the arrays that have a number for each pile. */
#ifndef BALLTAB_BASE_MEMORY_H
#define BALLTAB_BASE_MEMORY_H

#include <stdint.h>

#include "base/error.h"

/* Makes room for the piles up to `balls`. The array, which is NULL at first, keeps its first `kept`
 * numbers, and the rest are 0. A failure leaves it as it was. */
bool memory_grow_piles(uint32_t **numbers, uint32_t kept, uint32_t balls, struct error *error);

#endif
