/* Tries a condition on a block of takes at once. */
#pragma once

#include "game/condition.h"

/* The bits of those takes of the block for which condition_holds. This leaves the condition's facts
 * alone, but it writes and reallocates its caches, and may grow its table of factors. */
uint64_t block_select(const struct condition *condition, uint32_t balls, struct take_block block);
