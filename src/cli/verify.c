/* `balltab verify`: the file streams past, and the table grows to the largest pile seen so far. */
#include <inttypes.h>

#include "base/number.h"
#include "base/util.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "io/path.h"
#include "read/table_file.h"
#include "write/sheet.h"

enum { MAX_SHOWN = 10 };

struct extremes {
    uint64_t low;
    uint64_t high;
};

struct audit {
    const struct invocation *invocation;
    struct table table;
    uint8_t *seen; /* a bit for each pile up to `required`; NULL without --balls */
    uint32_t required;

    uint64_t cells;
    struct extremes piles;
    struct extremes limits;
    uint64_t differences;
    struct sink shown; /* the first of them */
    uint64_t unread_columns;
};

/* Solving half as much again each time keeps the total work in proportion to the last solve. */
static bool cover(struct audit *audit, uint32_t balls, struct error *error) {
    const struct game *const game = audit->invocation->game;
    if (audit->table.game != NULL && balls <= audit->table.balls) {
        return true;
    }
    uint32_t spare = min_u32(audit->table.balls / 2, MAX_BALLS - balls);
    while (spare > 0 && !game_admits(game, balls + spare, error)) {
        spare /= 2;
    }
    table_free(&audit->table);
    return table_solve(&audit->table, game, balls + spare, audit->invocation->progress, error);
}

static void widen(struct extremes *extremes, uint64_t value) {
    extremes->low = value < extremes->low ? value : extremes->low;
    extremes->high = value > extremes->high ? value : extremes->high;
}

static void show_difference(struct sink *sink, const struct claim *claim, uint32_t truth) {
    sink_format(sink, "  balls %u, ", claim->balls);
    if (claim->summary == SUMMARY_COLUMNS) {
        sink_format(sink, "limit %" PRIu64, claim->limit);
    } else {
        sink_put(sink, summary_labels[claim->summary]);
    }
    sink_put(sink, " (cell ");
    sheet_print_cell(sink, claim->row, claim->column);
    sink_format(sink, "): the file has %" PRIu64 ", the game has %u\n", claim->value, truth);
}

static bool hear_claim(void *context, const struct claim *claim, struct error *error) {
    struct audit *const audit = context;
    const uint32_t balls = claim->balls;
    if (!cover(audit, balls, error)) {
        return false;
    }
    audit->cells++;
    widen(&audit->piles, balls);
    if (audit->seen != NULL && balls <= audit->required) {
        audit->seen[balls / 8] |= (uint8_t)(1U << balls % 8);
    }
    uint32_t truth = 0;
    if (claim->summary == SUMMARY_COLUMNS) {
        widen(&audit->limits, claim->limit);
        truth = table_wins(&audit->table, balls, held_to(claim->limit, balls));
    } else {
        truth = summary_of(&audit->table, balls).values[claim->summary];
    }
    if (claim->value != truth && audit->differences++ < MAX_SHOWN) {
        show_difference(&audit->shown, claim, truth);
    }
    return true;
}

/* A column with an unknown label is usually one of notes. But the label may also be mistyped, and
 * then real cells go unchecked, so the user is told. */
static void hear_unread_column(void *context, const char *label) {
    struct audit *const audit = context;
    if (audit->unread_columns++ < MAX_SHOWN) {
        terminal_say("balltab: warning: the column '%s' is not checked\n",
                     error_excerpt(label).text);
    }
}

static void find_missing_piles(struct audit *audit) {
    for (uint32_t balls = 0; audit->seen != NULL && balls <= audit->required; balls++) {
        if ((audit->seen[balls / 8] >> balls % 8 & 1) == 0 && audit->differences++ < MAX_SHOWN) {
            sink_format(&audit->shown, "  balls %u: the pile is missing\n", balls);
        }
    }
}

static void report(struct audit *audit, const char *name) {
    struct sink *const out = audit->invocation->out;
    sink_format(out, "%s: checked %s cell%s, piles %" PRIu64 " to %" PRIu64, name,
                number_grouped(audit->cells).text, plural(audit->cells), audit->piles.low,
                audit->piles.high);
    if (audit->limits.low <= audit->limits.high) {
        sink_format(out, ", limits %" PRIu64 " to %" PRIu64, audit->limits.low, audit->limits.high);
    }
    sink_put(out, ".\n");
    if (audit->differences == 0) {
        sink_put(out, "No differences.\n");
    } else {
        sink_format(out, "%s difference%s%s:\n%s", number_grouped(audit->differences).text,
                    plural(audit->differences),
                    audit->differences > MAX_SHOWN ? ", of which the first" : "",
                    sink_text(&audit->shown));
    }
}

static bool read_arguments(struct audit *audit, struct error *error) {
    const struct options *const options = audit->invocation->options;
    const char *const rule_file = options->given[OPTION_RULE_FILE];
    if (options->argument_count == 0) {
        return FAIL(error, "FILE is missing; name a CSV table, or - for standard input");
    }
    if (rule_file != NULL && path_is_standard(rule_file) &&
        path_is_standard(options->arguments[0])) {
        return FAIL(error,
                    "standard input cannot be both the rule file and the table; name a file");
    }
    if (options->given[OPTION_BALLS] == NULL) {
        return true;
    }
    if (!options_number("--balls", options->given[OPTION_BALLS], MAX_BALLS, &audit->required,
                        error)) {
        return false;
    }
    audit->seen = calloc(audit->required / 8 + 1, 1);
    return audit->seen != NULL || FAIL_MEMORY(error);
}

static bool audit_file(struct audit *audit, struct error *error) {
    const struct table_listener listener = {hear_claim, hear_unread_column, audit};
    struct input input;
    if (!read_arguments(audit, error) ||
        !input_open(&input, audit->invocation->options->arguments[0], error)) {
        return false;
    }
    const bool was_read = table_file_read(&input, &listener, audit->invocation->progress, error);
    if (!input_close(&input, was_read, error)) {
        return false;
    }
    find_missing_piles(audit);
    report(audit, input.name);
    return true;
}

static enum status run(const struct invocation *invocation, struct error *error) {
    struct audit audit = {
        .invocation = invocation, .piles = {UINT64_MAX, 0}, .limits = {UINT64_MAX, 0}};
    const bool ok = audit_file(&audit, error);
    sink_free_into(&audit.shown, invocation->out);
    free(audit.seen);
    table_free(&audit.table);
    if (!ok) {
        return STATUS_ERROR;
    }
    return audit.differences > 0 ? STATUS_DIFFERENT : STATUS_OK;
}

const struct command verify_command = {
    .syntax = {"verify", COMMON_OPTIONS | OPTION_BIT(OPTION_BALLS), 1, "[--balls N] FILE"},
    .purpose = "Compare a CSV table of wins with the solved game; exit 1 if they differ.",
    .help = "  FILE              a grid, long or summary table; - is standard input\n"
            "  --balls N         also require every pile from 0 to N\n",
    .examples = "  balltab verify balls.csv\n"
                "  ./my-solver | balltab verify --rule '2*take' --balls 1000 -\n",
    .run = run,
};
