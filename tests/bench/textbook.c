/* The program that balltab replaces: a 2D array, and one fprintf for each cell. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { BALLS = 10000 };

static bool wins[BALLS + 1][BALLS + 1];

int main(int argc, char **argv) {
    FILE *const file = argc == 2 ? fopen(argv[1], "w") : NULL;
    if (file == NULL) {
        return EXIT_FAILURE;
    }
    (void)fprintf(file, "balls");
    for (uint32_t limit = 1; limit <= BALLS; limit++) {
        (void)fprintf(file, ",limit_%u", limit);
    }
    for (uint32_t balls = 0; balls <= BALLS; balls++) {
        (void)fprintf(file, "\n%u", balls);
        for (uint32_t limit = 1; limit <= BALLS; limit++) {
            wins[balls][limit] =
                wins[balls][limit - 1] || (limit <= balls && !wins[balls - limit][limit]);
            (void)fprintf(file, ",%d", wins[balls][limit]);
        }
    }
    const bool failed = fprintf(file, "\n") < 0 || ferror(file);
    return fclose(file) != 0 || failed;
}
