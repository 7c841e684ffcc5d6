#include "values/grundy.h"

#include "solve/parity.h"
#include "values/fillers.h"

/* Moving the window of one run costs about as much as marking this many takes. */
enum { TAKES_PER_WINDOW = 12 };

static void fill(struct grundy *grundy, uint32_t first, const struct progress *progress) {
    const struct runs *const runs = takes_fixed(&grundy->game->takes);
    const uint32_t most = game_largest_limit(grundy->game, grundy->balls);
    if (runs == NULL) {
        const uint32_t largest = plain_fill_by_moves((int32_t *)grundy->values, VALUE_GRUNDY,
                                                     grundy->game, first, grundy->balls, progress);
        grundy->largest = max_u32(grundy->largest, largest);
    } else if (parity_suits(runs, most)) {
        grundy_fill_by_parity(grundy, runs, first, progress);
    } else if (runs_takes_up_to(runs, most) <= TAKES_PER_WINDOW * runs_up_to(runs, most)) {
        grundy_fill_by_marks(grundy, runs, first, progress);
    } else {
        grundy_fill_by_windows(grundy, runs, first, progress);
    }
}

void grundy_solve(struct grundy *grundy, const struct game *game, uint32_t balls,
                  const struct progress *progress) {
    const uint32_t first = grundy->values != NULL ? grundy->balls + 1 : 0;
    if (balls >= first) {
        *grundy = (struct grundy){game, balls, memory_grow_piles(grundy->values, first, balls),
                                  grundy->largest};
        fill(grundy, first, progress);
        progress_report(progress, "analysing", balls, balls);
    }
}

void grundy_free(struct grundy *grundy) {
    free(grundy->values);
    *grundy = (struct grundy){0};
}
