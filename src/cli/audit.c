/* The file streams past, and its last pile is not known until it ends. To solve ahead on a guess
 * could cost many times what the file needs. So claims past the table wait in a queue, and the
 * table grows to the largest pile among them when the queue is long enough to be worth the step. */
#include "cli/audit.h"

#include <inttypes.h>

#include "base/bits.h"
#include "write/sheet.h"

enum { LEAST_QUEUE = 4096, PILES_FOR_EACH_CLAIM = 8 };

struct audit audit_start(struct game *game, const struct progress *progress) {
    return (struct audit){.game = game,
                          .progress = progress,
                          .piles = {UINT64_MAX, 0},
                          .limits = {UINT64_MAX, 0},
                          .fits_takes = true};
}

bool audit_require(struct audit *audit, uint32_t balls, struct error *error) {
    audit->required = balls;
    audit->seen = bits_make(balls);
    return audit->seen != NULL || FAIL_MEMORY(error);
}

static void widen(struct extremes *extremes, uint64_t value) {
    *extremes = (struct extremes){min_u64(extremes->low, value), max_u64(extremes->high, value)};
}

static void show_difference(struct sink *sink, const struct claim *claim, int64_t truth) {
    const struct subject subject = claim->subject;
    sink_format(sink, "  balls %u, ", claim->balls);
    if (subject.role == ROLE_SUMMARY || subject.role == ROLE_OPENING) {
        sink_put(sink, subject.role == ROLE_SUMMARY ? summary_labels[subject.summary]
                                                    : value_names[subject.value]);
    } else {
        sink_format(sink, "limit %" PRIu64, subject.limit);
    }
    sink_put(sink, " (cell ");
    sheet_print_cell(sink, claim->row, claim->column);
    sink_format(sink, "): the file has %" PRId64 ", the game has %" PRId64 "\n", claim->value,
                truth);
}

static void judge(struct audit *audit, const struct claim *claim) {
    const uint32_t balls = claim->balls;
    const struct subject subject = claim->subject;
    int64_t truth = 0;
    if (subject.role == ROLE_SUMMARY) {
        truth = summary_of(&audit->table, balls).values[subject.summary];
    } else if (subject.role == ROLE_OPENING) {
        truth = cells_opening(&audit->values[subject.value], balls);
    } else {
        widen(&audit->limits, subject.limit);
        truth = table_wins(&audit->table, balls, held_to(subject.limit, balls));
    }
    audit->fits_takes =
        audit->fits_takes && subject.role == ROLE_GRID &&
        claim->value == table_take_wins(&audit->table, balls, held_to(subject.limit, UINT32_MAX));
    if (claim->value != truth && audit->differences++ < MAX_SHOWN) {
        show_difference(&audit->shown, claim, truth);
    }
}

static bool judge_queue(struct audit *audit, struct error *error) {
    const uint32_t balls = (uint32_t)audit->piles.high;
    /* A small step is part of reading the file, and has no progress of its own. */
    const struct progress *const progress = balls / 2 > audit->table.balls ? audit->progress : NULL;
    bool ok = table_solve(&audit->table, audit->game, balls, progress, error);
    for (enum value value = 0; ok && value < VALUE_COUNT; value++) {
        ok = !audit->has_value[value] || cells_solve(&audit->values[value], &audit->table, value,
                                                     OPENINGS_ONLY, progress, error);
    }
    for (size_t i = 0; ok && i < audit->queued; i++) {
        judge(audit, &audit->queue[i]);
    }
    audit->queued = 0;
    return ok;
}

/* Refuses a pile while its line can still be named. */
static bool admit(struct audit *audit, const struct claim *claim, struct error *error) {
    if (claim->balls > audit->admitted) {
        const uint32_t ahead = min_u32(2 * claim->balls, MAX_BALLS);
        audit->admitted = game_admits(audit->game, ahead, error) ? ahead : claim->balls;
        if (!game_admits(audit->game, claim->balls, error)) {
            return false;
        }
    }
    if (claim->subject.role != ROLE_OPENING) {
        return true;
    }
    audit->has_value[claim->subject.value] = true;
    return cells_admit(audit->game, claim->subject.value, claim->balls, OPENINGS_ONLY, error);
}

/* Stored rows are solved afresh at each step, so with such values the queue holds a whole table. */
static uint32_t longest_queue(const struct audit *audit) {
    const bool *const has = audit->has_value;
    const bool has_rows = has[VALUE_FORCED] || has[VALUE_TURNS] || has[VALUE_GRUNDY];
    return max_u32(has_rows ? VALUE_COUNT * MAX_STORED_BALLS : LEAST_QUEUE,
                   audit->table.balls / PILES_FOR_EACH_CLAIM);
}

static bool can_judge(const struct audit *audit, const struct claim *claim) {
    const bool lacks_value =
        claim->subject.role == ROLE_OPENING && audit->values[claim->subject.value].table == NULL;
    return audit->queued == 0 && !lacks_value && audit->table.game != NULL &&
           claim->balls <= audit->table.balls;
}

bool audit_hear(void *context, const struct claim *claim, struct error *error) {
    struct audit *const audit = context;
    if (!admit(audit, claim, error)) {
        return false;
    }
    audit->cells++;
    widen(&audit->piles, claim->balls);
    if (audit->seen != NULL && claim->balls <= audit->required) {
        bits_add(audit->seen, claim->balls);
    }
    if (can_judge(audit, claim)) {
        judge(audit, claim);
        return true;
    }
    struct claim *const queue =
        array_grow(audit->queue, audit->queued, &audit->queue_capacity, sizeof *claim);
    if (queue == NULL) {
        return FAIL_MEMORY(error);
    }
    audit->queue = queue;
    audit->queue[audit->queued++] = *claim;
    return audit->queued < longest_queue(audit) || judge_queue(audit, error);
}

bool audit_finish(struct audit *audit, struct error *error) {
    if (audit->queued > 0 && !judge_queue(audit, error)) {
        return false;
    }
    for (uint32_t balls = 0; audit->seen != NULL && balls <= audit->required; balls++) {
        if (!bits_have(audit->seen, balls) && audit->missing++ + audit->differences < MAX_SHOWN) {
            sink_format(&audit->shown, "  balls %u: the pile is missing\n", balls);
        }
    }
    return true;
}

void audit_free(struct audit *audit) {
    for (enum value value = 0; value < VALUE_COUNT; value++) {
        cells_free(&audit->values[value]);
    }
    table_free(&audit->table);
    free(audit->queue);
    free(audit->seen);
}
