/* For takes that depend on the pile. A winning take has to be allowed and has to leave a lost
 * position. The search finds the second for a block of takes, and tries the condition only on those
 * that would win.
 *
 * If the rule does not read `take`, those are the takes that leave a target. Allowed takes and
 * targets may both be rare, so the search leaps in turn to the next of each. Under "take at least
 * half", for example, the only target is 0, and the pile 100 leaps straight to the take 100. */
#include "solve/builders.h"
#include "solve/targets.h"

/* A pile's place is the table's last pile less the pile, so that places rise as the takes do. */
struct targets {
    uint64_t *places;
    uint32_t *next; /* by word of `places`: the first target's place past that word */
};

/* The first place from `place` on that is a target's, or else one past all piles. */
static uint32_t next_target(struct targets targets, uint32_t place) {
    const uint64_t near = bits_from(targets.places, place);
    return near != 0 ? place + bits_lowest(near) : targets.next[place / WORD_BITS];
}

static uint64_t select_by_rule(const struct table *table, uint32_t balls, struct take_block block) {
    uint64_t winning = 0;
    for (; block.bits != 0; block.bits &= block.bits - 1) {
        const uint32_t take = block.first + bits_lowest(block.bits);
        const uint32_t limit = game_next_limit(table->game, take, balls - take);
        winning |= (uint64_t)!table_wins(table, balls - take, limit) << (take - block.first);
    }
    return winning;
}

static uint32_t search(const struct table *table, struct targets targets, uint32_t balls,
                       struct pace *pace) {
    const struct takes *const takes = &table->game->takes;
    const uint32_t place = table->balls - balls;
    for (struct take_search found = {0}; found.passed < balls;) {
        if (targets.places != NULL) {
            found.passed = next_target(targets, place + found.passed + 1) - place - 1;
        }
        takes_skip(takes, balls, balls, &found);
        pace_count(pace, STEPS_PER_BLOCK, balls - 1);
        if (found.block.bits == 0) {
            break;
        }
        found.block.bits &= targets.places != NULL
                                ? bits_from(targets.places, place + found.block.first)
                                : select_by_rule(table, balls, found.block);
        const uint64_t winning = takes_select(takes, balls, found.block);
        if (winning != 0) {
            return found.block.first + bits_lowest(winning);
        }
    }
    return 0;
}

static void fill(struct table *table, uint32_t first, const struct progress *progress) {
    const bool has_no_limit = rule_has_no_limit(&table->game->rule);
    struct targets targets = {0};
    if (!rule_reads_take(&table->game->rule)) {
        targets = (struct targets){bits_make(table->balls),
                                   memory_zeroed(table->balls / WORD_BITS + 1, sizeof(uint32_t))};
    }
    struct pace pace = {progress, "solving", table->balls, 0};
    for (uint32_t balls = 0, latest = table->balls + 1; balls <= table->balls; balls++) {
        if (balls >= first) {
            table_note_first_take(table, balls);
            table->smallest[balls] = search(table, targets, balls, &pace);
        }
        const uint32_t place = table->balls - balls;
        if (targets.places != NULL && (balls == 0 || place % WORD_BITS == WORD_BITS - 1)) {
            targets.next[place / WORD_BITS] = latest;
        }
        if (targets.places != NULL && is_target(table, balls, has_no_limit)) {
            bits_add(targets.places, place);
            latest = place;
        }
    }
    free(targets.places);
    free(targets.next);
}

const struct builder leap_builder = {NULL, fill, general_next_take};
