/* A sieve, for any takes under a rule that does not read `take`. Targets are few, so it works
 * forward from each target, and writes each take into the pile that lies so far above it.
 *
 * Of two targets that one pile can reach, the later is the nearer. So the smallest take remains if
 * the takes are written from the largest down, or the targets from the first up. With the takes 1,
 * 3 and 4, the target 0 writes 1, 3 and 4 into the piles 1, 3 and 4. The pile 2 got nothing, so it
 * is the next target, and it replaces the 3 in pile 3 with a 1.
 *
 * Writing all over a large table would wait for memory at every step. So the table is filled one
 * block at a time: first the targets below the block write into it, and then the block is finished
 * pile by pile, with each new target writing as far as the block's end. With only a few takes, the
 * writes form a few orderly streams, so there each target writes to the table's end at once and
 * need not be kept.
 *
 * A long run of takes is not written. Each pile looks up the nearest target that lies at least the
 * run's first take below it, which is one step however long the run is. */

#include "solve/builders.h"
#include "solve/targets.h"

enum { LONG_RUN = 8, FEW_TAKES = 48 };

struct long_run {
    struct take_run run;
    size_t reached;   /* how many of the targets lie at least its first take below the pile */
    uint32_t nearest; /* the last of those */
};

struct sieve {
    struct table *table;
    bool has_no_limit;
    bool writes_to_end;
    struct vector targets;
    struct vector takes; /* all that are not in a long run */
    struct long_run *long_runs;
    size_t long_run_count;

    /* Of the takes and the targets, the shorter list is walked in the outer loop. For each of its
     * entries, this says where the walk of the other list stopped, or is 0 if that is not known. */
    uint32_t *cursors;
    bool takes_are_outer;
};

static void list_takes(struct sieve *sieve) {
    const struct runs *const runs = sieve->table->fixed_takes;
    const size_t count = runs_up_to(runs, sieve->table->balls);
    sieve->long_runs = memory_zeroed(count, sizeof *sieve->long_runs);
    for (size_t i = 0; i < count; i++) {
        const struct take_run run = runs->items[i];
        if (run.last - run.first >= LONG_RUN) {
            sieve->long_runs[sieve->long_run_count++].run = run;
            continue;
        }
        for (uint32_t take = run.first; take <= run.last; take++) {
            vector_add(&sieve->takes, take);
        }
    }
    sieve->writes_to_end = sieve->takes.count <= FEW_TAKES && sieve->long_run_count == 0;
    sieve->cursors = memory_zeroed(sieve->takes.count, sizeof *sieve->cursors);
}

static void list_targets(struct sieve *sieve, uint32_t end) {
    for (uint32_t balls = 0; balls < end; balls++) {
        if (is_target(sieve->table, balls, sieve->has_no_limit)) {
            vector_add(&sieve->targets, balls);
        }
    }
}

/* Adds `outer` to each entry of `inner`, and writes the take wherever the sum is from `start` to
 * before `end`. The take is one of the two. */
static inline void write_sums(uint32_t *smallest, uint32_t outer, struct vector inner,
                              uint32_t *cursor, bool outer_is_take, uint32_t start, uint32_t end) {
    uint32_t *const above = smallest + outer;
    const uint32_t low = start - min_u32(outer, start);
    const uint32_t high = end - outer;
    size_t at = *cursor > 0 ? *cursor : count_below(inner.items, inner.count, low);
    while (at < inner.count && inner.items[at] < low) {
        at++;
    }
    /* One test serves four entries. */
    for (; at + 4 <= inner.count && inner.items[at + 3] < high; at += 4) {
        for (size_t i = 0; i < 4; i++) {
            above[inner.items[at + i]] = outer_is_take ? outer : inner.items[at + i];
        }
    }
    for (; at < inner.count && inner.items[at] < high; at++) {
        above[inner.items[at]] = outer_is_take ? outer : inner.items[at];
    }
    *cursor = (uint32_t)at;
}

/* Lets the listed targets, which all lie below `start`, write into the piles from there to before
 * `end`. */
static void write_from_below(struct sieve *sieve, uint32_t start, uint32_t end) {
    uint32_t *const smallest = sieve->table->smallest;
    const struct vector takes = sieve->takes;
    const struct vector targets = sieve->targets;
    const size_t usable = count_below(takes.items, takes.count, end);
    if (sieve->takes_are_outer != (usable <= targets.count)) {
        sieve->takes_are_outer = !sieve->takes_are_outer;
        memset(sieve->cursors, 0, usable * sizeof *sieve->cursors);
    }
    if (sieve->takes_are_outer) {
        for (size_t i = usable; i-- > 0;) {
            write_sums(smallest, takes.items[i], targets, &sieve->cursors[i], true, start, end);
        }
    } else {
        for (size_t i = 0; i < targets.count; i++) {
            write_sums(smallest, targets.items[i], takes, &sieve->cursors[i], false, start, end);
        }
    }
}

/* The smallest winning take in a long run, if it is less than `known`; otherwise `known`. */
static uint32_t look_up_long_runs(struct sieve *sieve, uint32_t balls, uint32_t known) {
    const struct vector targets = sieve->targets;
    for (size_t i = 0; i < sieve->long_run_count; i++) {
        struct long_run *const cursor = &sieve->long_runs[i];
        if (cursor->run.first > (known != 0 ? known : balls)) {
            break;
        }
        while (cursor->reached < targets.count &&
               targets.items[cursor->reached] <= balls - cursor->run.first) {
            cursor->nearest = targets.items[cursor->reached++];
        }
        if (cursor->reached > 0 && balls - cursor->nearest <= cursor->run.last) {
            return balls - cursor->nearest;
        }
    }
    return known;
}

/* Lets a new target write into the piles before `horizon`. */
static inline void add_target(struct sieve *sieve, uint32_t balls, uint32_t horizon) {
    uint32_t *const above = sieve->table->smallest + balls;
    const struct vector takes = sieve->takes;
    if (!sieve->writes_to_end) {
        vector_add(&sieve->targets, balls);
    }
    for (size_t i = 0; i < takes.count && takes.items[i] < horizon - balls; i++) {
        above[takes.items[i]] = takes.items[i];
    }
}

/* Finishes the piles from `start` to before `end`. With no limit and no long run, the targets are
 * simply the piles that have a move and got no take. That case has a loop of its own for speed. */
static void finish_block(struct sieve *sieve, uint32_t start, uint32_t end, uint32_t horizon) {
    const struct table *const table = sieve->table;
    uint32_t *const smallest = table->smallest;
    if (sieve->has_no_limit && sieve->long_run_count == 0 &&
        start >= runs_smallest(table->fixed_takes)) {
        for (uint32_t balls = start; balls < end; balls++) {
            if (smallest[balls] == 0) {
                add_target(sieve, balls, horizon);
            }
        }
        return;
    }
    for (uint32_t balls = start; balls < end; balls++) {
        smallest[balls] = look_up_long_runs(sieve, balls, smallest[balls]);
        if (is_target(table, balls, sieve->has_no_limit)) {
            add_target(sieve, balls, horizon);
        }
    }
}

static void fill(struct table *table, uint32_t first, const struct progress *progress) {
    struct sieve sieve = {.table = table, .has_no_limit = rule_has_no_limit(&table->game->rule)};
    list_takes(&sieve);
    list_targets(&sieve, first);
    for (uint32_t start = first; start <= table->balls; start += SIEVE_BLOCK) {
        const uint32_t end = min_u32(start + SIEVE_BLOCK, table->balls + 1);
        const uint32_t horizon = sieve.writes_to_end ? table->balls + 1 : end;
        if (start == first || !sieve.writes_to_end) {
            write_from_below(&sieve, start, horizon);
        }
        finish_block(&sieve, start, end, horizon);
        progress_report(progress, "solving", end - 1, table->balls);
    }
    free(sieve.targets.items);
    free(sieve.takes.items);
    free(sieve.long_runs);
    free(sieve.cursors);
}

const struct builder sieve_builder = {targets_are_worth_listing, fill, general_next_take};
