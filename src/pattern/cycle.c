/* If a window of numbers decides the next one, it decides all that follow. So once the last window
 * has occurred before, the sequence repeats for ever, and the distance to the nearest earlier
 * occurrence is the smallest period. In 0 1 0 1 2 3 2 0 1 0 1, with a window of four, the last
 * window 0 1 0 1 stood 7 places earlier, so the period is 7.
 *
 * The search is that of Knuth, Morris and Pratt, run backward from the last pile. It takes time in
 * step with the piles, however wide the window is. */
#include "pattern/cycle.h"

#include "base/memory.h"

enum { FIRST_SIZE = 256, LEAST_REPEATS = 4 };

/* The number that stands `back` places before the last. */
static inline uint32_t from_end(const struct sequence *sequence, uint64_t back) {
    const uint32_t number = sequence->numbers[sequence->balls - back];
    return number <= sequence->most ? number : 0;
}

/* The length of the match with the sequence's end, once one more number has been read. */
static inline uint32_t advance(const struct sequence *sequence, const uint32_t *borders,
                               uint32_t matched, uint32_t number) {
    while (matched > 0 && from_end(sequence, matched) != number) {
        matched = borders[matched];
    }
    return matched + (from_end(sequence, matched) == number);
}

/* For each length up to `window`, the longest shorter match that survives when a match of that
 * length breaks off. */
static uint32_t *find_borders(const struct sequence *sequence, uint32_t window) {
    uint32_t *const borders = memory_zeroed((size_t)window + 1, sizeof *borders);
    for (uint32_t length = 1; length < window; length++) {
        borders[length + 1] =
            advance(sequence, borders, borders[length], from_end(sequence, length));
    }
    return borders;
}

/* Follows a period from the end of the sequence as far down as it holds. */
static struct cycle trace_back(const struct sequence *sequence, uint32_t period) {
    uint32_t back = period;
    while (back <= sequence->balls &&
           from_end(sequence, back) == from_end(sequence, back - period)) {
        back++;
    }
    return (struct cycle){sequence->balls + 1 - back, period};
}

struct cycle cycle_prove(struct sequence sequence, uint32_t window, uint32_t earliest) {
    struct cycle cycle = {0};
    if ((uint64_t)earliest + window > sequence.balls) {
        return cycle;
    }
    uint32_t *const borders = find_borders(&sequence, window);
    for (uint32_t back = 1, matched = 0; back <= sequence.balls - earliest; back++) {
        matched = advance(&sequence, borders, matched, from_end(&sequence, back));
        if (matched == window) {
            cycle = trace_back(&sequence, back + 1 - window);
            break;
        }
    }
    free(borders);
    return cycle;
}

uint32_t cycle_next_size(uint32_t balls, uint64_t window, uint32_t most) {
    if (balls >= most || window > most) {
        return 0;
    }
    return held_to(max_u64(2 * max_u64(balls, window), FIRST_SIZE), most);
}

struct cycle cycle_guess(struct sequence sequence) {
    const uint32_t half = sequence.balls / 2 + 1;
    uint32_t *const borders = find_borders(&sequence, half);
    const struct cycle seen = trace_back(&sequence, half - borders[half]);
    free(borders);
    return sequence.balls + 1 - seen.preperiod >= LEAST_REPEATS * seen.period ? seen
                                                                              : (struct cycle){0};
}
