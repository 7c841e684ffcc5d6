/* `balltab sum`: several piles, of which a move takes from one. */
#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "cli/command.h"
#include "cli/list.h"
#include "cli/notes.h"
#include "cli/terminal.h"
#include "io/path.h"
#include "pattern/grundy_pattern.h"
#include "read/pile_list.h"
#include "words/rules.h"

static const char own_limits[] = "Each pile keeps its own limit, which only a take from that pile "
                                 "changes. A limit shared by all "
                                 "piles would be another game.";

struct game_of_piles {
    const struct invocation *invocation;
    struct pile_list piles;
    uint64_t *values;
    uint64_t total; /* the XOR of the values */
    uint64_t largest_pile;
    uint64_t largest_limit;
    struct grundy_pattern grundy;
};

static uint64_t usable_limit(struct pile pile) {
    return min_u64(pile.limit, pile.balls);
}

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
    return ok &&
           (piles->count > 0 ||
            FAIL(error, "there is no pile; give one or more, as in: balltab sum --rule 3 5 7"));
}

static bool solve(struct game_of_piles *sum, struct error *error) {
    struct game *const game = sum->invocation->game;
    uint64_t widest = 0;
    for (size_t i = 0; i < sum->piles.count; i++) {
        struct pile *const pile = &sum->piles.items[i];
        if (!pile->has_limit && !game_wide_opening(game, pile->balls, &pile->limit, error)) {
            return false;
        }
        sum->largest_pile = max_u64(sum->largest_pile, pile->balls);
        sum->largest_limit = max_u64(sum->largest_limit, pile->limit);
        widest = max_u64(widest, usable_limit(*pile));
    }
    if (!grundy_pattern_solve(&sum->grundy, game, sum->largest_pile, widest,
                              sum->invocation->progress, error)) {
        return false;
    }
    sum->values = calloc(sum->piles.count, sizeof *sum->values);
    for (size_t i = 0; sum->values != NULL && i < sum->piles.count; i++) {
        const struct pile pile = sum->piles.items[i];
        sum->values[i] = grundy_pattern_value(&sum->grundy, pile.balls, usable_limit(pile));
        sum->total ^= sum->values[i];
    }
    return sum->values != NULL || FAIL_MEMORY(error);
}

/* Prints the winning moves, as JSON or as lines. Returns whether the list was cut short. */
static bool print_moves(struct game_of_piles *sum, bool is_json) {
    struct sink *const out = sum->invocation->out;
    uint64_t count = 0;
    for (size_t i = 0; sum->total != 0 && i < sum->piles.count && out->failure == 0; i++) {
        const struct pile pile = sum->piles.items[i];
        for (uint64_t take = 0; out->failure == 0; count++) {
            take = grundy_pattern_next_take(&sum->grundy, pile.balls, usable_limit(pile),
                                            sum->values[i] ^ sum->total, take);
            if (take == 0) {
                break;
            }
            if (count == list_most(sum->largest_pile)) {
                return true;
            }
            if (is_json) {
                sink_format(out, "%s{\"pile\":%zu,\"take\":%" PRIu64 "}", count > 0 ? "," : "",
                            i + 1, take);
            } else {
                sink_format(out, "  take %" PRIu64 " from pile %zu, leaving %" PRIu64 "\n", take,
                            i + 1, pile.balls - take);
            }
        }
    }
    return false;
}

static void print_json(struct game_of_piles *sum) {
    struct sink *const out = sum->invocation->out;
    sink_put(out, "{\"piles\":[");
    for (size_t i = 0; i < sum->piles.count; i++) {
        sink_format(out, "%s{\"balls\":%" PRIu64 ",\"limit\":%" PRIu64 ",\"grundy\":%" PRIu64 "}",
                    i > 0 ? "," : "", sum->piles.items[i].balls, sum->piles.items[i].limit,
                    sum->values[i]);
    }
    sink_format(out, "],\"grundy\":%" PRIu64 ",\"wins\":%s,\"winning_moves\":[", sum->total,
                sum->total != 0 ? "true" : "false");
    sink_put(out, print_moves(sum, true) ? "],\"more\":true}\n" : "]}\n");
}

static int column_width(const char *label, uint64_t largest) {
    return (int)max_u32((uint32_t)strlen(label), number_digits(largest));
}

static void print_text(struct game_of_piles *sum) {
    struct sink *const out = sum->invocation->out;
    const struct game *const game = sum->invocation->game;
    rules_describe(out, game, "", terminal_width());
    struct sink text = {0};
    sink_put(&text, "Here a move takes from any one of the piles.");
    if (rule_reads_take(&game->rule)) {
        sink_format(&text, " %s", own_limits);
    }
    sink_wrap(out, sink_text(&text), "", terminal_width());
    sink_free_into(&text, out);

    const int widths[] = {column_width("pile", sum->piles.count),
                          column_width("balls", sum->largest_pile),
                          column_width("limit", sum->largest_limit)};
    sink_format(out, "\n  %*s  %*s  %*s  Grundy value\n", widths[0], "pile", widths[1], "balls",
                widths[2], "limit");
    for (size_t i = 0; i < sum->piles.count; i++) {
        sink_format(out, "  %*zu  %*" PRIu64 "  %*" PRIu64 "  %12" PRIu64 "\n", widths[0], i + 1,
                    widths[1], sum->piles.items[i].balls, widths[2], sum->piles.items[i].limit,
                    sum->values[i]);
    }
    sink_format(
        out, "\nThe XOR of the values is %" PRIu64 ": the player to move %s.\nWinning moves:%s\n",
        sum->total, sum->total != 0 ? "wins" : "loses", sum->total != 0 ? "" : " none");
    sink_put(out, print_moves(sum, false) ? "  and more\n" : "");
}

static enum status run(const struct invocation *invocation, struct error *error) {
    struct game_of_piles sum = {.invocation = invocation};
    bool is_json = false;
    const bool ok = options_json(invocation->options, &is_json, error) &&
                    read_piles(&sum.piles, invocation->options, error) && solve(&sum, error);
    if (ok) {
        note_split_takes(invocation->options);
        if (is_json && rule_reads_take(&invocation->game->rule)) {
            terminal_remark("note", "%s", own_limits);
        }
        (is_json ? print_json : print_text)(&sum);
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
    .help = "  PILE              BALLS, or BALLS:LIMIT; a lone - reads them from stdin\n"
            "  --format F        text (default) or json\n",
    .examples = "  balltab sum --rule left 3 4 5\n"
                "  balltab sum --takes squares 20 35 100 --format json\n"
                "  balltab sum --rule '2*take' 20:4 13\n",
    .run = run,
    .misere_refusal =
        "sum is not for --misere: in misere play, the piles' Grundy values do not tell who wins "
        "their sum; drop --misere, or ask about one pile with query",
};
