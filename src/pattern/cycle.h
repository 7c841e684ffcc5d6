/* Finds where a sequence with one number for each pile starts to repeat. */
#pragma once

#include <stdint.h>

/* From the pile `preperiod` on, each pile is like the one `period` above it. */
struct cycle {
    uint64_t preperiod;
    uint64_t period; /* 0 if no cycle is known */
};

/* The first pile from `least` on that is like `balls`; `balls` itself if that is smaller. */
static inline uint64_t cycle_fold(struct cycle cycle, uint64_t balls, uint64_t least) {
    least = least > cycle.preperiod ? least : cycle.preperiod;
    return balls < least ? balls : least + (balls - least) % cycle.period;
}

/* The first multiple of the period from which the piles repeat. The piles from there on have the
 * remainders 0, 1, 2 and so on. */
static inline uint64_t cycle_first_multiple(struct cycle cycle) {
    return (cycle.preperiod + cycle.period - 1) / cycle.period * cycle.period;
}

/* The numbers of the piles 0 to `balls`. A number above `most` counts as 0. */
struct sequence {
    const uint32_t *numbers;
    uint32_t balls;
    uint32_t most;
};

/* For a sequence in which any `window` neighbours from the pile `earliest` on decide the next
 * number. Returns the smallest cycle if these piles prove it. */
struct cycle cycle_prove(struct sequence sequence, uint32_t window, uint32_t earliest);

/* How far to solve for the next try of cycle_prove, after a try at `balls`, or at first after 0.
 * The sizes double, so all the tries together cost twice the last. It is 0 when no try is left. */
uint32_t cycle_next_size(uint32_t balls, uint64_t window, uint32_t most);

/* The smallest cycle that holds over at least the last half of the sequence, and four times or
 * more, if there is one. This proves nothing. */
struct cycle cycle_guess(struct sequence sequence);
