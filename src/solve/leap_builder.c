/* For takes that depend on the pile, under a rule that does not read `take`. A winning take has to
 * be allowed and has to leave a target. Either may be rare, so the search leaps in turn to the next
 * take that is allowed and to the next that leaves a target, until one take is both.
 *
 * Under "take at least half", for example, the only target is 0. The pile 100 leaps to the take 50,
 * and from there to 100, where the general builder would try every take between them. */
#include "solve/builders.h"
#include "solve/targets.h"

/* By pile, `after_target` is one more than the largest target up to that pile, or 0 if there is
 * none. */
static uint32_t search(const struct takes *takes, const uint32_t *after_target, uint32_t balls,
                       struct pace *pace) {
    for (uint32_t from = 1; from <= balls;) {
        struct take_walk walk = takes_above(takes, balls, balls, from - 1);
        const uint32_t take = takes_next(&walk);
        pace_count(pace, walk.steps, balls - 1);
        if (take == 0) {
            break;
        }
        from = balls + 1 - after_target[balls - take];
        if (from == take) {
            return take;
        }
    }
    return 0;
}

static void fill(struct table *table, uint32_t first, const struct progress *progress) {
    const struct takes *const takes = &table->game->takes;
    const bool has_no_limit = rule_has_no_limit(&table->game->rule);
    uint32_t *const after_target = memory_grow_piles(NULL, 0, table->balls);
    struct pace pace = {progress, "solving", table->balls, 0};
    for (uint32_t balls = 0, after_last = 0; balls <= table->balls; balls++) {
        if (balls >= first) {
            table_note_first_take(table, balls);
            table->smallest[balls] = search(takes, after_target, balls, &pace);
        }
        after_last = is_target(table, balls, has_no_limit) ? balls + 1 : after_last;
        after_target[balls] = after_last;
    }
    free(after_target);
}

const struct builder leap_builder = {NULL, fill, general_next_take};
