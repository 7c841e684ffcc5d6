/* The rows of a monotone game, in logarithmic time for each step. offers.h keeps what each smaller
 * pile offers the mover. Here a tree of maxima over those offers leads from one step of the row
 * straight to the next, past all the takes that change nothing. Each value has its own way to enter
 * an offer in the tree, and to read a row from it. */
#include "values/fillers.h"
#include "values/max_tree.h"
#include "values/offers.h"

enum { PILES_PER_REPORT = 1 << 12 };

struct sweep {
    struct steps *rows;
    bool misere;
    uint32_t last; /* the table's largest pile */
    struct offers offers;
    struct max_tree tree;
    uint32_t *nearest; /* these two for Grundy values: the first pile in each value's list, */
    uint32_t *farther; /* and the pile after each pile; NO_PILE ends a list */
};

/* The tree is searched from left to right, so it holds the piles backward. The index that follows
 * the mover's own by `take` is then the pile that the take leaves. */
static uint32_t index_of(const struct sweep *sweep, uint32_t balls) {
    return sweep->last - balls;
}

/* Turns. The tree holds the score of each offer, and a row changes at each take whose score is
 * higher than all before it. */
static void enter_turns(const struct sweep *sweep, uint32_t balls, uint32_t mover) {
    offers_renew(&sweep->offers, balls, mover);
    max_tree_set(&sweep->tree, index_of(sweep, balls),
                 turns_score((uint32_t)sweep->offers.of_pile[balls].value, sweep->misere));
}

static void read_turns(const struct sweep *sweep, uint32_t mover, uint32_t width) {
    const uint32_t own = index_of(sweep, mover);
    uint32_t index = own;
    uint32_t score = 0;
    while ((index = max_tree_first_above(&sweep->tree, index + 1, score)) <= own + width) {
        score = max_tree_at(&sweep->tree, index);
        steps_add(sweep->rows, index - own, (int32_t)turns_of_score(score));
    }
}

/* Forced results. The take of 1 decides the row until a take meets another offer, and from there on
 * the result depends on the play. The tree marks each pile whose offer is not that of the pile
 * above it. */
static void enter_forced(const struct sweep *sweep, uint32_t balls, uint32_t mover) {
    const struct offer *const offers = sweep->offers.of_pile;
    offers_renew(&sweep->offers, balls, mover);
    for (uint32_t pile = max_u32(balls, 1) - 1; pile <= balls; pile++) {
        max_tree_set(&sweep->tree, index_of(sweep, pile),
                     offers[pile].value != offers[pile + 1].value);
    }
}

static void read_forced(const struct sweep *sweep, uint32_t mover, uint32_t width) {
    const uint32_t own = index_of(sweep, mover);
    const int32_t value = -sweep->offers.of_pile[mover - 1].value;
    const uint32_t other = max_tree_first_above(&sweep->tree, own + 2, 0) - own;
    if (value != sweep->rows->first_value) {
        steps_add(sweep->rows, 1, value);
    }
    if (value != 0 && other <= width) {
        steps_add(sweep->rows, other, 0);
    }
}

/* Grundy values. A row exceeds v from the limit that reaches a pile of every value up to v. So the
 * tree is by value, and holds the index of the nearest pile that offers it, or UINT32_MAX if none
 * does.
 *
 * When that pile's offer ends, the next nearest has to be at hand. So each value has a list of its
 * piles, the nearest first. A pile is left out if a nearer one keeps the offer at least as long.
 * The offers in a list therefore end in the list's order, and only its first pile ever has to go.
 */
static void show_nearest(const struct sweep *sweep, uint32_t value) {
    const uint32_t balls = sweep->nearest[value];
    max_tree_set(&sweep->tree, value, balls != NO_PILE ? index_of(sweep, balls) : UINT32_MAX);
}

static void enter_grundy(const struct sweep *sweep, uint32_t balls, uint32_t mover) {
    const struct offer *const offers = sweep->offers.of_pile;
    const uint32_t old = (uint32_t)offers[balls].value;
    if (sweep->nearest[old] == balls) {
        sweep->nearest[old] = sweep->farther[balls];
        show_nearest(sweep, old);
    }
    offers_renew(&sweep->offers, balls, mover);
    const uint32_t until = offers[balls].until;
    uint32_t *link = &sweep->nearest[offers[balls].value];
    for (; *link != NO_PILE && *link > balls; link = &sweep->farther[*link]) {
        if (offers[*link].until >= until) {
            return;
        }
    }
    while (*link != NO_PILE && offers[*link].until <= until) {
        *link = sweep->farther[*link];
    }
    sweep->farther[balls] = *link;
    *link = balls;
    show_nearest(sweep, (uint32_t)offers[balls].value);
}

static void read_grundy(const struct sweep *sweep, uint32_t mover, uint32_t width) {
    const uint32_t own = index_of(sweep, mover);
    uint32_t value = 0;
    for (uint32_t index = 0; (index = max_tree_at(&sweep->tree, value)) <= own + width;) {
        value = max_tree_first_above(&sweep->tree, value + 1, index);
        steps_add(sweep->rows, index - own, (int32_t)value);
    }
}

static const struct {
    void (*enter)(const struct sweep *sweep, uint32_t balls, uint32_t mover);
    void (*read)(const struct sweep *sweep, uint32_t mover, uint32_t width);
} ways[VALUE_COUNT] = {[VALUE_FORCED] = {enter_forced, read_forced},
                       [VALUE_TURNS] = {enter_turns, read_turns},
                       [VALUE_GRUNDY] = {enter_grundy, read_grundy}};

static void start_lists(struct sweep *sweep) {
    sweep->nearest = memory_zeroed((size_t)sweep->last + 1, sizeof *sweep->nearest);
    sweep->farther = memory_zeroed((size_t)sweep->last + 1, sizeof *sweep->farther);
    for (uint32_t value = 0; value <= sweep->last; value++) {
        sweep->nearest[value] = NO_PILE;
    }
}

/* The steps can be many more than the piles, so they are reported too. */
static void report(const struct sweep *sweep, uint32_t mover, const struct progress *progress) {
    const size_t *const starts = sweep->rows->starts;
    if (progress != NULL && progress->weigh != NULL) {
        progress->weigh(progress->context, (double)mover / sweep->last,
                        starts[mover] * sizeof(struct step),
                        starts[mover / 2] * sizeof(struct step));
    }
    progress_report(progress, "analysing", mover, sweep->last);
}

void rows_fill_by_changes(struct cells *cells, struct row_width width,
                          const struct progress *progress) {
    const struct game *const game = cells->table->game;
    const bool is_grundy = cells->value == VALUE_GRUNDY;
    struct sweep sweep = {
        .rows = &cells->rows, .misere = game->misere, .last = cells->table->balls};
    sweep.offers = offers_start(game, sweep.rows, sweep.last);
    sweep.tree = max_tree_start(sweep.last, is_grundy ? UINT32_MAX : 0);
    if (is_grundy) {
        start_lists(&sweep);
    }
    for (uint32_t mover = 1; mover <= sweep.last; mover++) {
        offers_add(&sweep.offers, mover - 1);
        for (uint32_t balls = 0; (balls = offers_next_due(&sweep.offers, mover)) != NO_PILE;) {
            ways[cells->value].enter(&sweep, balls, mover);
        }
        ways[cells->value].read(&sweep, mover, max_u32(row_width_at(width, game, mover), 1));
        steps_end_row(sweep.rows, mover);
        if (mover % PILES_PER_REPORT == 0) {
            report(&sweep, mover, progress);
        }
    }
    offers_free(&sweep.offers);
    free(sweep.tree.nodes);
    free(sweep.nearest);
    free(sweep.farther);
}
