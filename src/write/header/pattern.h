/* What the text of a header needs to know of the pattern layout. */
#ifndef BALLTAB_WRITE_HEADER_PATTERN_H
#define BALLTAB_WRITE_HEADER_PATTERN_H

#include "write/header/contents.h"

/* Whether the header's game is "take 1 to k", which needs no data at all. */
bool pattern_layout_is_remainder(const struct answers *answers);

/* Whether the only winning take is the whole pile, as in nim. That needs no data either. */
bool pattern_layout_empties_pile(const struct answers *answers);

/* The cycle by which a pile is folded before its smallest winning take is looked up. Its period is
 * 0 if no pile of the header is folded. */
struct cycle pattern_layout_cycle(const struct answers *answers);

/* The same for its Grundy value. */
struct cycle pattern_layout_grundy_cycle(const struct answers *answers);

/* The first step of the binary search through the terms. */
uint32_t pattern_layout_first_step(const struct answers *answers);

/* The most divisions and reads of the data that one lookup can need. */
uint32_t pattern_layout_steps(const struct contents *contents);

#endif
