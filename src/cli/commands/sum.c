/* `balltab sum`: several piles, of which a move takes from one. */
#include "cli/commands/sum.h"

#include <inttypes.h>
#include <unistd.h>

#include "cli/notes.h"
#include "cli/terminal.h"
#include "io/path.h"
#include "words/words.h"

static bool read_piles(struct pile_list *piles, const struct options *options,
                       struct error *error) {
    bool ok = true;
    if (options->argument_count == 1 && path_is_standard(options->arguments[0])) {
        struct input input;
        ok = input_open(&input, "-", terminal_warn, error) &&
             input_close(&input, pile_list_read(piles, &input, error), error);
    } else {
        for (size_t i = 0; ok && i < options->argument_count; i++) {
            ok = pile_list_add(piles, options->arguments[i], error);
        }
    }
    return ok && pile_list_admit(piles, error);
}

static bool admit_misere(struct game *game, const struct options *options, struct error *error) {
    game->misere = options->given[OPTION_MISERE] != NULL;
    if (!game->misere || game_is_subtraction(game)) {
        return true;
    }
    const char *reason = "the limit can change from move to move, and is not proved never to "
                         "forbid a take";
    if (takes_fixed(&game->takes) == NULL) {
        reason = "the condition reads the pile";
    } else if (takes_condition(&game->takes) != NULL) {
        reason = "the limit can change from move to move, and only --takes, not the condition, can "
                 "prove that it never forbids a take";
    }
    return FAIL(error,
                "sum --misere needs a game that provably has the same takes from every pile, such "
                "as --rule left, --rule 3 or --takes 1,3,4, since elsewhere the Grundy values may "
                "not tell who wins. In this game %s; drop "
                "--misere, or ask about one pile with query",
                reason);
}

/* The rule for misere sums holds only for piles that have their usual moves. Past MAX_GRUNDY_BALLS,
 * no member of a named set is sought, since such a pile and limit are refused anyway. */
static bool admit_misere_limit(struct game *game, struct pile pile, uint64_t opening,
                               struct error *error) {
    const uint64_t low = min_u64(pile_usable_limit(pile), opening);
    const uint64_t high = max_u64(pile_usable_limit(pile), opening);
    if (low == high) {
        return true;
    }
    if (!game_reach(game, held_to(high, MAX_GRUNDY_BALLS), NULL, error)) {
        return false;
    }
    const struct runs *const runs = takes_fixed(&game->takes); /* a subtraction game has them */
    const size_t next = runs_search(runs, held_to(low + 1, NO_LAST_TAKE));
    return next == runs->count || runs->items[next].first > high ||
           FAIL(error,
                "the limit of %" PRIu64 ":%" PRIu64
                " changes that pile's moves, and then the Grundy values do not tell who wins a "
                "misere sum; drop the limit, or --misere",
                pile.balls, pile.limit);
}

/* Gives each pile its limit, and finds the largest that can be used. */
static bool settle_limits(struct sum_query *sum, uint64_t *widest, struct error *error) {
    for (size_t i = 0; i < sum->piles.count; i++) {
        struct pile *const pile = &sum->piles.items[i];
        uint64_t opening = 0;
        if ((!pile->has_limit || sum->game->misere) &&
            !game_wide_opening(sum->game, pile->balls, &opening, error)) {
            return false;
        }
        pile->limit = pile->has_limit ? pile->limit : opening;
        if (sum->game->misere && !admit_misere_limit(sum->game, *pile, opening, error)) {
            return false;
        }
        sum->has_given_limit |= pile->has_limit;
        sum->largest_pile = max_u64(sum->largest_pile, pile->balls);
        sum->largest_limit = max_u64(sum->largest_limit, pile->limit);
        *widest = max_u64(*widest, pile_usable_limit(*pile));
    }
    return true;
}

static bool solve(struct sum_query *sum, struct error *error) {
    uint64_t widest = 0;
    if (!settle_limits(sum, &widest, error) ||
        !grundy_pattern_solve(&sum->grundy, sum->game, sum->piles.count, sum->largest_pile, widest,
                              sum->progress, error)) {
        return false;
    }
    struct pace pace = {sum->progress, "summing", sum->piles.count, 0};
    sum->total.misere = sum->game->misere;
    sum->values = memory_zeroed(sum->piles.count, sizeof *sum->values);
    for (size_t i = 0; i < sum->piles.count; i++) {
        const struct pile pile = sum->piles.items[i];
        sum->values[i] = grundy_pattern_value(&sum->grundy, pile.balls, pile_usable_limit(pile));
        sum_total_add(&sum->total, sum->values[i]);
        pace_count(&pace, STEPS_PER_PILE, i);
    }
    progress_report(sum->progress, "summing", pace.total, pace.total);
    return true;
}

/* Standard output stays JSON, so there the remark on limits is a note too. */
static void print_notes(const struct sum_query *sum, const struct options *options, bool is_json) {
    note_default_game(options);
    if (is_json) {
        note_end_of_takes_file(sum->game, sum->largest_pile);
    }
    bool has_noted = false;
    for (size_t i = 0; !has_noted && i < sum->piles.count; i++) {
        const struct pile pile = sum->piles.items[i];
        has_noted = pile.has_limit && note_pile_limit(sum->game, pile.balls, pile.limit);
    }
    struct sink remark = {0};
    sum_explain_limits(&remark, sum->game, false);
    if (is_json && remark.length > 0) {
        terminal_remark("note", "%s", sink_text(&remark));
    }
    sink_free(&remark);
}

static enum status run(const struct invocation *invocation, struct error *error) {
    const struct options *const options = invocation->options;
    struct sum_query sum = {.game = invocation->game, .progress = invocation->progress};
    bool is_json = false;
    const bool ok = admit_misere(sum.game, options, error) &&
                    options_json(options, &is_json, error) &&
                    read_piles(&sum.piles, options, error) && solve(&sum, error);
    if (ok) {
        print_notes(&sum, options, is_json);
        /* Moves that scroll past are their own progress. */
        sum.progress = isatty(STDOUT_FILENO) ? NULL : sum.progress;
    }
    if (ok && is_json) {
        sum_query_print_json(invocation->out, &sum);
    } else if (ok) {
        sum_query_print_text(invocation->out, &sum, terminal_width());
    }
    grundy_pattern_free(&sum.grundy);
    free(sum.values);
    free(sum.piles.items);
    return ok ? STATUS_OK : STATUS_ERROR;
}

const struct command sum_command = {
    .syntax = {"sum", COMMON_OPTIONS | OPTION_BIT(OPTION_FORMAT), SIZE_MAX,
               "PILE... [--format json]"},
    .purpose = "Say who wins several piles, and list every winning move.",
    .help = "  PILE              BALLS, or BALLS:LIMIT to bound the next take from that\n"
            "                    pile; a lone - reads the piles from stdin\n"
            "  --format F        text (default) or json\n",
    .examples = "  balltab sum --rule left 3 4 5\n"
                "  balltab sum --rule left --misere 1 3 5 7\n"
                "  balltab sum --takes squares 20 35 100 --format json\n"
                "  balltab sum --rule '2*take' 20:4 13\n",
    .run = run,
    .applies_misere_itself = true,
};
