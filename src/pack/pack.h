/* The packer: integers in, a chain of small arrays out. It knows nothing of games.
 *
 * The arrays that it is given repeat themselves, so it cuts an array into blocks, stores each
 * distinct block once, and stores for each place which block stands there. Take these 16 values:
 *
 *     1 2 1 4   1 2 1 8   1 2 1 4   1 2 1 4
 *
 * In blocks of four there are two distinct ones, so two arrays hold it all:
 *
 *     first   0 1 0 0             which block; one bit each
 *     second  1 2 1 4  1 2 1 8    the blocks; four bits each
 *
 * Entry i is second[4 * first[i / 4] + i % 4], and 8 bytes have become 5. Three more ideas save
 * more. The first array can be cut into blocks in its turn. Blocks may overlap where one ends as
 * another starts, and then the array above holds offsets and not block numbers. And a few large
 * values can go into a palette, so that the blocks hold only their small numbers.
 *
 * blocks.c finds the distinct blocks of every size, overlap.c lays blocks over each other, plan.c
 * chooses where to cut, and pack.c builds the chain that chain.h describes. The choice is a
 * heuristic: the result is always right, but a smaller chain may exist. */
#pragma once

#include "base/progress.h"
#include "pack/chain.h"

/* Packs one or more values into no more bytes than chain_flat would use, in linear time. */
struct chain pack_array(const uint32_t *values, uint32_t count, const struct progress *progress);
