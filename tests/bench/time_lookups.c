/* Prints the nanoseconds for one lookup at a random position, in a 2D array and in each layout. */
#include <stdio.h>

#include "../support/random.h"
#include "clock.h"
#include "flat.h"
#include "grid.h"
#include "packed.h"

enum { BALLS = FLAT_MAX_BALLS, POSITIONS = 1 << 16, ROUNDS = 1000 };

static bool array[BALLS + 1][BALLS + 1];
static uint32_t positions[POSITIONS][2];

static bool array_wins(uint32_t balls, uint32_t limit) {
    return array[balls][limit];
}

/* Inlined for each `wins`, so that it measures the lookup and not a call. */
static inline __attribute__((always_inline)) uint64_t measure(const char *name,
                                                              bool (*wins)(uint32_t, uint32_t)) {
    uint64_t count = 0;
    const double start = clock_seconds();
    for (uint32_t round = 0; round < ROUNDS; round++) {
        for (uint32_t i = 0; i < POSITIONS; i++) {
            count += wins(positions[i][0] ^ (round & 7), positions[i][1]);
        }
    }
    printf("%s %f\n", name, (clock_seconds() - start) * 1e9 / ROUNDS / POSITIONS);
    return count;
}

int main(void) {
    for (uint32_t balls = 0; balls <= BALLS; balls++) {
        for (uint32_t limit = 0; limit <= BALLS; limit++) {
            array[balls][limit] = flat_wins(balls, limit);
        }
    }
    uint64_t state = 1;
    for (uint32_t i = 0; i < POSITIONS; i++) {
        positions[i][0] = random_below(&state, BALLS);
        positions[i][1] = random_below(&state, BALLS + 1);
    }
    const uint64_t count = measure("array", array_wins);
    return measure("flat", flat_wins) != count || measure("packed", packed_wins) != count ||
           measure("grid", grid_wins) != count;
}
