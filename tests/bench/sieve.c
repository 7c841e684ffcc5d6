/* `sieve NAME BALLS` is the yardstick for take sets, as a contest programmer would write it. It has
 * a byte for each pile, and from each losing pile it marks all that can reach it. It finds no
 * takes. */
#include <stdio.h>

#include "members.h"

int main(int argc, char **argv) {
    if (argc != 3) {
        return EXIT_FAILURE;
    }
    const uint32_t balls = (uint32_t)strtoul(argv[2], NULL, 10);
    uint32_t *const takes = list_members(argv[1], balls);
    bool *const wins = calloc(balls + 1, 1);
    for (uint32_t n = 0; wins != NULL && n <= balls; n++) {
        if (!wins[n]) {
            for (const uint32_t *take = takes; *take != 0 && n + *take <= balls; take++) {
                wins[n + *take] = true;
            }
        }
    }
    const bool ok = wins != NULL && puts(wins[balls] ? "wins" : "loses") >= 0;
    free(wins);
    free(takes);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
