/* `divisor_loop BALLS` solves the game of proper divisors as a plain C program would: it finds each
 * pile's divisors by trial division, and keeps the smallest that wins. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t smallest_winning_divisor(const uint32_t *smallest, uint32_t balls) {
    uint32_t large = 0;
    for (uint32_t take = 1; take * take <= balls && take < balls; take++) {
        if (balls % take != 0) {
            continue;
        }
        if (smallest[balls - take] == 0) {
            return take;
        }
        large = take > 1 && smallest[balls - balls / take] == 0 ? balls / take : large;
    }
    return large;
}

int main(int argc, char **argv) {
    const uint32_t last = argc == 2 ? (uint32_t)strtoul(argv[1], NULL, 10) : 0;
    uint32_t *const smallest = calloc((size_t)last + 1, sizeof *smallest);
    for (uint32_t balls = 1; smallest != NULL && balls <= last; balls++) {
        smallest[balls] = smallest_winning_divisor(smallest, balls);
    }
    const int printed = smallest != NULL ? printf("%u\n", smallest[last]) : -1;
    free(smallest);
    return printed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
