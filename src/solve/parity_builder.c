/* For many takes that are nearly all odd, such as the primes, under a rule that does not read
 * `take`. A sieve takes quadratic time there, since the targets are many too. So each pile asks the
 * search of parity.h for the nearest target that it can reach. */
#include "solve/builders.h"
#include "solve/parity.h"
#include "solve/targets.h"

enum { PILES_PER_REPORT = 1 << 14 };

static bool suits(const struct game *game, const struct runs *runs, uint32_t balls) {
    return !rule_reads_take(&game->rule) && parity_suits(runs, balls);
}

static bool is_listed(const void *bits, uint32_t balls) {
    return bits_have(bits, balls);
}

static void fill(struct table *table, uint32_t first, const struct progress *progress) {
    const bool has_no_limit = rule_has_no_limit(&table->game->rule);
    struct parity_takes takes = parity_takes_start(table->fixed_takes, table->balls, BY_PARITY);
    struct classes targets = {0};
    uint64_t *const target_bits = bits_make(table->balls);
    for (uint32_t balls = 0; balls <= table->balls; balls++) {
        parity_takes_extend(&takes, balls);
        if (balls >= first) {
            table->smallest[balls] = parity_search(
                &takes, (struct pile_set){&targets, is_listed, target_bits}, balls, balls, false);
        }
        if (is_target(table, balls, has_no_limit)) {
            bits_add(target_bits, balls);
            classes_add(&targets, &takes, balls);
        }
        if (balls % PILES_PER_REPORT == 0) {
            progress_report(progress, "solving", balls, table->balls);
        }
    }
    parity_takes_free(&takes);
    classes_free(&targets);
    free(target_bits);
}

const struct builder parity_builder = {suits, fill, general_next_take};
