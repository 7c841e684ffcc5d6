#include "values/grundy.h"

#include "base/memory.h"
#include "solve/parity.h"

/* Moving the window of one run costs about as much as marking this many takes. */
enum { TAKES_PER_WINDOW = 12 };

bool grundy_solve(struct grundy *grundy, const struct game *game, uint32_t balls,
                  const struct progress *progress, struct error *error) {
    const uint32_t first = grundy->values != NULL ? grundy->balls + 1 : 0;
    if (balls < first) {
        return true;
    }
    if (!memory_grow_piles(&grundy->values, first, balls, error)) {
        return false;
    }
    grundy->game = game;
    grundy->balls = balls;
    const struct runs *const runs = &game->takes.runs;
    const uint32_t most = game_largest_limit(game, balls);
    const bool is_scattered =
        runs_takes_up_to(runs, most) <= TAKES_PER_WINDOW * runs_up_to(runs, most);
    const bool ok = parity_suits(game, most) ? grundy_fill_by_parity(grundy, first, progress)
                    : is_scattered           ? grundy_fill_by_marks(grundy, first, progress)
                                             : grundy_fill_by_windows(grundy, first, progress);
    progress_report(progress, "analysing", balls, balls);
    return ok || FAIL_MEMORY(error);
}

void grundy_free(struct grundy *grundy) {
    free(grundy->values);
    *grundy = (struct grundy){0};
}
