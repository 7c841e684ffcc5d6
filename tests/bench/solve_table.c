/* `solve_table RULE BALLS` fills the table and does nothing else. `query` would use the pattern. */
#include <stdio.h>

#include "solve/table.h"

int main(int argc, char **argv) {
    if (argc != 3) {
        return EXIT_FAILURE;
    }
    const uint32_t balls = (uint32_t)strtoul(argv[2], NULL, 10);
    struct game game = {0};
    struct table table = {0};
    struct error error;
    const bool ok = game_define(&game, &(struct game_options){.rule = argv[1]}, &error) &&
                    table_solve(&table, &game, balls, NULL, &error) &&
                    printf("%u\n", table_winning_take(&table, balls, balls)) > 0;
    table_free(&table);
    game_free(&game);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
