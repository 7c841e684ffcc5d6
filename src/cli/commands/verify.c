/* `balltab verify`: a table file against the game. */
#include <inttypes.h>

#include "base/number.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "compare/table.h"
#include "words/ranges.h"
#include "words/words.h"
#include "write/format.h"
#include "write/sheet.h"

static void print_difference(struct sink *out, const struct difference *difference) {
    const struct claim *const claim = &difference->claim;
    const struct subject subject = claim->subject;
    sink_format(out, "  balls %u, ", claim->balls);
    if (subject.role == ROLE_SUMMARY || subject.role == ROLE_OPENING) {
        sink_put(out, subject.role == ROLE_SUMMARY ? summary_labels[subject.summary]
                                                   : value_names[subject.value]);
    } else {
        sink_format(out, "limit %" PRIu64, subject.limit);
    }
    sink_put(out, " (cell ");
    sheet_print_cell(out, claim->row, claim->column);
    sink_format(out, "): the file has %" PRId64 ", the game has %" PRId64 "\n", claim->value,
                difference->truth);
}

static void print_first_differences(struct sink *out, const struct table_comparison *comparison) {
    size_t lines = 0;
    for (; lines < comparison->differences && lines < MAX_KEPT; lines++) {
        print_difference(out, &comparison->first_differences[lines]);
    }
    for (size_t i = 0; i < comparison->missing && lines + i < MAX_KEPT; i++) {
        sink_format(out, "  balls %u: the pile is missing\n", comparison->first_missing[i]);
    }
}

static void print_piles(struct sink *out, const struct coverage *piles) {
    if (piles->low == piles->high) {
        sink_format(out, "pile %" PRIu64, piles->low);
        return;
    }
    if (!coverage_is_whole(piles)) {
        sink_format(out, "%s of the ", number_grouped(piles->count).text);
    }
    sink_format(out, "piles %" PRIu64 " to %" PRIu64, piles->low, piles->high);
}

static void print_limits(struct sink *out, const struct coverage *limits) {
    struct ranges ranges = {.is_cut = limits->high > limits->most_kept};
    for (uint64_t limit = limits->low; !ranges.is_cut && limit <= limits->high; limit++) {
        if (coverage_has(limits, limit)) {
            ranges_add(&ranges, limit, limit);
        }
    }
    if (limits->low == limits->high) {
        sink_format(out, "limit %" PRIu64, limits->low);
    } else if (coverage_is_whole(limits)) {
        sink_format(out, "limits %" PRIu64 " to %" PRIu64, limits->low, limits->high);
    } else if (ranges.is_cut) {
        sink_format(out, "limits between %" PRIu64 " and %" PRIu64, limits->low, limits->high);
    } else {
        sink_put(out, "limits ");
        ranges_print(out, &ranges, " and ");
    }
}

static void print_unchecked(struct sink *out, const struct table_comparison *comparison) {
    const size_t count = comparison->unchecked;
    const size_t named = count < MAX_KEPT ? count : MAX_KEPT;
    sink_format(out, "Not checked: column%s ", plural(count));
    for (size_t i = 0; i < named; i++) {
        const struct unchecked_column *const column = &comparison->first_unchecked[i];
        sink_separate_words(out, i, named + (count > named), " and ");
        sheet_print_column(out, column->column);
        if (column->label.text[0] != '\0') {
            sink_format(out, " ('%s')", column->label.text);
        } else {
            sink_put(out, " (no label)");
        }
    }
    if (count > named) {
        sink_format(out, " and %s more", number_grouped(count - named).text);
    }
    sink_put(out, ".\n");
}

/* Formulas whose results are 1 and 0 look like a limit's cells, and are checked as such. */
static void print_advice_on_formulas(struct sink *out, const struct table_comparison *comparison) {
    const struct claim *const claim = &comparison->first_differences[0].claim;
    if (!claim->subject.stands_apart || comparison->differs_in_two_columns) {
        return;
    }
    sink_put(out, "Only column ");
    sheet_print_column(out, claim->column);
    sink_format(out,
                " differs, which was read as limit %" PRIu64
                ".\nIf it holds formulas, put a word above it.\n",
                claim->subject.limit);
}

static void report(struct sink *out, const struct table_comparison *comparison, const char *name) {
    const uint64_t differences = comparison->differences + comparison->missing;
    sink_format(out, "%s: checked %s cell%s, ", name, number_grouped(comparison->cells).text,
                plural(comparison->cells));
    print_piles(out, &comparison->piles);
    if (comparison->limits.low <= comparison->limits.high) {
        sink_put(out, ", ");
        print_limits(out, &comparison->limits);
    }
    sink_put(out, ".\n");
    if (comparison->unchecked > 0) {
        print_unchecked(out, comparison);
    }
    if (differences == 0) {
        sink_put(out, "No differences.\n");
    } else if (differences > MAX_KEPT) {
        sink_format(out, "%s differences, of which the first:\n", number_grouped(differences).text);
    } else {
        sink_format(out, "%" PRIu64 " difference%s:\n", differences, plural(differences));
    }
    if (differences > 0) {
        print_first_differences(out, comparison);
        print_advice_on_formulas(out, comparison);
        sink_put(out, "The game was taken to be this one. If it is another, give its options.\n");
        rules_describe(out, comparison->game, "  ", terminal_width());
    }
}

static bool read_arguments(struct table_comparison *comparison, const struct options *options,
                           struct error *error) {
    const char *const given = options->given[OPTION_BALLS];
    uint32_t balls = 0;
    if (options->argument_count == 0) {
        return FAIL(error, "FILE is missing; name a CSV table, or - for standard input");
    }
    if (!options_number("--balls", given, MAX_BALLS, &balls, error)) {
        return false;
    }
    if (given != NULL) {
        table_comparison_require(comparison, balls);
    }
    return true;
}

static bool compare_file(struct table_comparison *comparison, const struct invocation *invocation,
                         struct error *error) {
    const struct table_listener listener = table_comparison_listener(comparison);
    struct input input;
    if (!read_arguments(comparison, invocation->options, error) ||
        !input_open(&input, invocation->options->arguments[0], terminal_warn, error)) {
        return false;
    }
    const bool was_read = table_file_read(&input, &listener, invocation->progress, error);
    if (!input_close(&input, was_read, error) || !table_comparison_finish(comparison, error)) {
        const struct format *const format = format_of_path(input.name);
        if (comparison->cells == 0 && format != NULL &&
            (format->traits & HAS_HEADER_OPTIONS) != 0) {
            error_set(error, "%s is a header, and verify reads tables; use balltab check",
                      input.name);
        }
        return false;
    }
    if (comparison->differences > MAX_KEPT && comparison->fits_takes) {
        return FAIL(error,
                    "%s: this table holds another value: every cell is right for --value take; "
                    "verify reads grids of --value win",
                    input.name);
    }
    if (comparison->differences > 0 && comparison->fits_takes) { /* perhaps only by chance */
        terminal_remark("note",
                        "every cell is right for --value take, so %s may hold another value",
                        input.name);
    }
    report(invocation->out, comparison, input.name);
    return true;
}

static enum status run(const struct invocation *invocation, struct error *error) {
    struct table_comparison comparison =
        table_comparison_start(invocation->game, invocation->progress);
    const bool ok = compare_file(&comparison, invocation, error);
    table_comparison_free(&comparison);
    if (!ok) {
        return STATUS_ERROR;
    }
    return comparison.differences + comparison.missing > 0 ? STATUS_DIFFERENT : STATUS_OK;
}

const struct command verify_command = {
    .syntax = {"verify", COMMON_OPTIONS | OPTION_BIT(OPTION_BALLS), 1, "[--balls N] FILE"},
    .purpose = "Compare a CSV table with the solved game; exit 1 if they differ.",
    .help = "  FILE              a table of wins, or of any value by pile; - is stdin\n"
            "  --balls N         also require every pile from 0 to N\n",
    .examples = "  balltab verify balls.csv\n"
                "  ./my-solver | balltab verify --rule '2*take' --balls 1000 -\n",
    .run = run,
};
