/* Lays blocks of one length into a short string that holds each of them. */
#ifndef BALLTAB_PACK_OVERLAP_H
#define BALLTAB_PACK_OVERLAP_H

#include <stdint.h>

/* `symbols` holds `count` distinct blocks of `length`, one after another. Sets where each block
 * starts, and returns the string's length; 0 if memory runs out. Takes time in proportion to
 * `count * length` at most. */
uint32_t overlap_arrange(const uint32_t *symbols, uint32_t count, uint32_t length,
                         uint32_t *offsets);

#endif
