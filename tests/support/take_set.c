#include "support/take_set.h"

#include "support/random.h"
#include "support/suite.h"

/* Takes of every order of size are about equally likely. */
static uint32_t random_size(uint64_t *state, uint32_t most) {
    return 1 + random_below(state, max_u32(most >> random_below(state, 14), 4));
}

static void choose_takes(uint64_t *state, enum take_style style, uint32_t balls,
                         struct take_set *set, struct sink *text) {
    uint32_t count = 1 + random_below(state, style == SCATTERED ? 120 : 5);
    count = style == MOSTLY_ODD ? 300 : style == MOSTLY_EVEN ? 4000 : count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t first = random_size(state, balls);
        if (style >= MOSTLY_ODD && i >= 2) {
            first = (random_below(state, balls) | 1) + (style == MOSTLY_EVEN);
        }
        const uint32_t last =
            first + (style == WITH_LONG_RUNS ? random_below(state, i % 2 == 0 ? 200 : 10) : 0);
        sink_format(text, "%s%u-%u", i > 0 ? ", " : "", first, last);
        for (uint32_t take = first; take <= min_u32(last, balls); take++) {
            set->piles[take].is_allowed = true;
        }
    }
}

static const char *choose_rule(uint64_t *state, enum take_style style, uint32_t balls,
                               struct take_set *set) {
    static const char *const rules[] = {"left",      "left",        "left/2",    "100",
                                        "left%1000", "3*left/4-20", "left%2*300"};
    const uint32_t choice = style == MOSTLY_EVEN ? 0 : random_below(state, COUNT_OF(rules));
    for (uint32_t n = 0; n <= balls; n++) {
        const uint32_t limits[] = {n,          n, n / 2, 100, n % 1000, max_u32(3 * n / 4, 20) - 20,
                                   n % 2 * 300};
        set->piles[n].limit = min_u32(limits[choice], n);
    }
    return rules[choice];
}

struct take_set take_set_random(uint64_t seed, enum take_style style, uint32_t balls, bool misere) {
    struct take_set set = {.piles = calloc(balls + 1, sizeof *set.piles)};
    assert_quickly(set.piles != NULL, "out of memory");
    struct sink takes = {0};
    struct error error;
    choose_takes(&seed, style, balls, &set, &takes);
    const struct game_options options = {.rule = choose_rule(&seed, style, balls, &set),
                                         .takes = sink_text(&takes),
                                         .misere = misere};
    assert_quickly(game_define(&set.game, &options, &error), "%s", error.message);
    sink_free(&takes);
    reference_solve_piles(set.piles, balls, misere);
    return set;
}

void take_set_free(struct take_set *set) {
    game_free(&set->game);
    free(set->piles);
}
