/* Grundy values for many takes that are nearly all odd. Such games tend to have few values: the
 * primes have only twelve up to ten million. So each pile asks for 0, 1, 2 and so on in turn
 * whether a take reaches a pile of that value, and the first answer "no" is its own value. If the
 * values turn out to be many after all, the marks take over. */
#include "values/fillers.h"
#include "values/value_lists.h"

enum { PILES_PER_REPORT = 1 << 12 };

void grundy_fill_by_parity(struct grundy *grundy, const struct runs *runs, uint32_t first,
                           const struct progress *progress) {
    struct value_lists lists =
        value_lists_start(grundy->game, runs, grundy->values, grundy->balls, BY_PARITY);
    uint32_t balls = 0;
    for (; balls <= grundy->balls && value_lists_pay(&lists); balls++) {
        if (balls >= first) {
            const uint32_t limit = game_opening_limit(grundy->game, balls);
            uint32_t value = 0;
            while (value_lists_reach(&lists, balls, limit, value)) {
                value++;
            }
            grundy->values[balls] = value;
            grundy->largest = max_u32(grundy->largest, value);
            if (balls % PILES_PER_REPORT == 0) {
                progress_report(progress, "analysing", balls, grundy->balls);
            }
        }
        value_lists_add(&lists, balls);
    }
    value_lists_free(&lists);
    if (balls <= grundy->balls) {
        grundy_fill_by_marks(grundy, runs, max_u32(balls, first), progress);
    }
}
