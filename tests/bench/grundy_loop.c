/* `grundy_loop NAME BALLS` is the yardstick for Grundy values. It stamps the values of all
 * successors into an array, and scans for the first gap. */
#include <stdio.h>

#include "members.h"

int main(int argc, char **argv) {
    if (argc != 3) {
        return EXIT_FAILURE;
    }
    const uint32_t balls = (uint32_t)strtoul(argv[2], NULL, 10);
    uint32_t *const takes = list_members(argv[1], balls);
    uint32_t *const values = calloc(balls + 1, sizeof *values);
    uint32_t *const stamps = calloc(balls + 2, sizeof *stamps);
    bool ok = values != NULL && stamps != NULL;
    for (uint32_t n = 1; ok && n <= balls; n++) {
        for (const uint32_t *take = takes; *take != 0 && *take <= n; take++) {
            stamps[values[n - *take]] = n;
        }
        uint32_t value = 0;
        while (stamps[value] == n) {
            value++;
        }
        values[n] = value;
    }
    ok = ok && printf("%u\n", values[balls]) > 0;
    free(stamps);
    free(values);
    free(takes);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
