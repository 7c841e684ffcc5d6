/* Tries a condition on a block of takes at once. */
#pragma once

#include "game/condition.h"

/* The bits of those takes of the block for which condition_holds. */
uint64_t block_select(const struct condition *condition, uint32_t balls, struct take_block block);
