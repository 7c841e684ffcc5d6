/* `balltab verify`: the file streams past, and the table grows to the largest pile seen so far. */
#include <inttypes.h>

#include "base/number.h"
#include "base/util.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "game/words.h"
#include "io/path.h"
#include "read/table_file.h"
#include "write/format.h"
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
    bool fits_takes;   /* every cell so far is what a grid of --value take would hold */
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

static bool hear(void *context, const struct claim *claim, struct error *error) {
    struct audit *const audit = context;
    const uint32_t balls = claim->balls;
    const struct subject subject = claim->subject;
    if (subject.role == ROLE_OPENING && subject.value != VALUE_WIN) {
        return FAIL(error, "verify reads tables of --value win");
    }
    if (!cover(audit, balls, error)) {
        return false;
    }
    audit->cells++;
    widen(&audit->piles, balls);
    if (audit->seen != NULL && balls <= audit->required) {
        audit->seen[balls / 8] |= (uint8_t)(1U << balls % 8);
    }
    int64_t truth = table_opening_wins(&audit->table, balls);
    if (subject.role == ROLE_SUMMARY) {
        truth = summary_of(&audit->table, balls).values[subject.summary];
    } else if (subject.role != ROLE_OPENING) {
        widen(&audit->limits, subject.limit);
        truth = table_wins(&audit->table, balls, held_to(subject.limit, balls));
    }
    audit->fits_takes =
        audit->fits_takes && subject.role == ROLE_GRID &&
        claim->value == table_take_wins(&audit->table, balls, held_to(subject.limit, UINT32_MAX));
    if (claim->value != truth && audit->differences++ < MAX_SHOWN) {
        show_difference(&audit->shown, claim, truth);
    }
    return true;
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
        sink_put(out, "The game was taken to be this one. If it is another, give its options.\n");
        words_describe(out, audit->invocation->game, "  ", terminal_width());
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
    const struct table_listener listener = {hear, audit};
    struct input input;
    if (!read_arguments(audit, error) ||
        !input_open(&input, audit->invocation->options->arguments[0], terminal_warn, error)) {
        return false;
    }
    const bool was_read = table_file_read(&input, &listener, audit->invocation->progress, error);
    if (!input_close(&input, was_read, error)) {
        const struct format *const format = format_of_path(input.name);
        if (audit->cells == 0 && format != NULL && (format->traits & HAS_HEADER_OPTIONS) != 0) {
            error_set(error,
                      "%s is a header, and verify reads tables; add --check to the command in its "
                      "opening comment",
                      input.name);
        }
        return false;
    }
    if (audit->differences > MAX_SHOWN && audit->fits_takes) {
        return FAIL(error,
                    "%s: this table holds another value: every cell is right for --value take; "
                    "verify reads tables of --value win",
                    input.name);
    }
    if (audit->differences > 0 && audit->fits_takes) { /* so few cells could fit by chance */
        terminal_remark("note",
                        "every cell is right for --value take, so %s may hold another value",
                        input.name);
    }
    find_missing_piles(audit);
    report(audit, input.name);
    return true;
}

static enum status run(const struct invocation *invocation, struct error *error) {
    struct audit audit = {.invocation = invocation,
                          .piles = {UINT64_MAX, 0},
                          .limits = {UINT64_MAX, 0},
                          .fits_takes = true};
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
