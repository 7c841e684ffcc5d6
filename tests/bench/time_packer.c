/* `time_packer COUNT BITS` packs random entries of that width, or for 0 bits the table of
 * Fibonacci nim, and prints the seconds that the packer alone took. */
#include <stdio.h>

#include "../support/random.h"
#include "clock.h"
#include "pack/pack.h"
#include "solve/table.h"

int main(int argc, char **argv) {
    if (argc != 3) {
        return EXIT_FAILURE;
    }
    const uint32_t count = (uint32_t)strtoul(argv[1], NULL, 10);
    const uint64_t bound = UINT64_C(1) << strtoul(argv[2], NULL, 10);
    struct game game = {0};
    struct table table = {0};
    struct chain chain = {0};
    struct error error;
    bool ok = game_define(&game, &(struct game_options){.rule = "2*take"}, &error) &&
              table_solve(&table, &game, count, NULL, &error);
    uint64_t state = 1;
    uint32_t *const values = calloc(count, sizeof *values);
    ok = ok && values != NULL;
    for (uint32_t i = 0; ok && i < count; i++) {
        values[i] = bound > 1 ? random_below(&state, bound) : table_winning_take(&table, i, i);
    }
    const double start = clock_seconds();
    chain = ok ? pack_array(values, count, NULL) : chain;
    ok = ok && printf("%f\n", clock_seconds() - start) > 0;
    chain_free(&chain);
    free(values);
    table_free(&table);
    game_free(&game);
    return !ok;
}
