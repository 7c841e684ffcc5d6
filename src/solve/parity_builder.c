/* For many takes that are nearly all odd, such as the primes, under a rule that does not read
 * `take`. A sieve takes quadratic time there, since the targets are many too.
 *
 * A take and a target add up to the pile, so the pile's parity pairs each half of the takes with
 * one half of the targets. For each pair it is enough to walk the shorter of the two lists, from
 * the small takes up, until a take meets a target.
 *
 * Under the primes, one take is even and only a handful of the targets are. So an odd pile has two
 * very short walks. An even pile pairs the odd takes with the odd targets, and as both are common,
 * they meet within a few steps. The result is right whatever the lists turn out to be. */
#include "base/bits.h"
#include "solve/builders.h"
#include "solve/targets.h"

enum { ODD_FOR_EACH_EVEN = 16, FEW_TAKES = 64, PILES_PER_REPORT = 1 << 14 };

/* A set of numbers, as a list for each parity and as bits. */
struct halves {
    struct vector lists[2];
    uint8_t *bits;
};

static bool halves_add(struct halves *set, uint32_t number) {
    bits_add(set->bits, number);
    return vector_add(&set->lists[number % 2], number);
}

static void halves_free(const struct halves *set) {
    free(set->lists[0].items);
    free(set->lists[1].items);
    free(set->bits);
}

static bool suits(const struct game *game, uint32_t balls) {
    const struct runs *const runs = &game->takes.runs;
    uint32_t even = 0;
    for (size_t i = 0; i < runs->count && runs->items[i].first <= balls; i++) {
        even += min_u32(runs->items[i].last, balls) / 2 - (runs->items[i].first - 1) / 2;
    }
    const uint64_t all = runs_takes_up_to(runs, balls);
    return all > FEW_TAKES && all * all > balls && all / ODD_FOR_EACH_EVEN > even &&
           targets_are_worth_listing(game, balls);
}

/* The smallest winning take of this parity if there is one below `bound`, and otherwise `bound`. */
static inline uint32_t search(const struct halves *takes, const struct halves *targets,
                              uint32_t balls, uint32_t parity, uint32_t bound) {
    const struct vector *const by_take = &takes->lists[parity];
    const struct vector *const by_target = &targets->lists[(balls + parity) % 2];
    if (by_take->count <= by_target->count) {
        for (size_t i = 0; i < by_take->count && by_take->items[i] < bound; i++) {
            if (bits_have(targets->bits, balls - by_take->items[i])) {
                return by_take->items[i];
            }
        }
        return bound;
    }
    for (size_t i = by_target->count; i > 0 && balls - by_target->items[i - 1] < bound; i--) {
        if (bits_have(takes->bits, balls - by_target->items[i - 1])) {
            return balls - by_target->items[i - 1];
        }
    }
    return bound;
}

/* Each set gets a number only when the piles reach it, so the lists' lengths can be compared. */
static bool fill(struct table *table, uint32_t first, const struct progress *progress) {
    const struct runs *const runs = &table->game->takes.runs;
    const bool has_no_limit = rule_has_no_limit(&table->game->rule);
    struct halves takes = {.bits = bits_make(table->balls)};
    struct halves targets = {.bits = bits_make(table->balls)};
    bool ok = takes.bits != NULL && targets.bits != NULL;
    size_t run = 0;
    for (uint32_t balls = 0; ok && balls <= table->balls; balls++) {
        if (run < runs->count && runs->items[run].first <= balls) {
            ok = halves_add(&takes, balls);
            run += runs->items[run].last == balls;
        }
        if (balls >= first) {
            const uint32_t even = search(&takes, &targets, balls, 0, balls + 1);
            const uint32_t take = search(&takes, &targets, balls, 1, even);
            table->smallest[balls] = take <= balls ? take : 0;
        }
        ok = ok && (!is_target(table, balls, has_no_limit) || halves_add(&targets, balls));
        if (balls % PILES_PER_REPORT == 0) {
            progress_report(progress, "solving", balls, table->balls);
        }
    }
    halves_free(&takes);
    halves_free(&targets);
    return ok;
}

const struct builder parity_builder = {"parity", suits, fill, general_next_take};
