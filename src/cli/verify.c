/* `balltab verify`: a table file against the game. */
#include <inttypes.h>

#include "base/number.h"
#include "cli/audit.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "game/words.h"
#include "write/format.h"

static void report(struct sink *out, struct audit *audit, const char *name) {
    const uint64_t differences = audit->differences + audit->missing;
    sink_format(out, "%s: checked %s cell%s, piles %" PRIu64 " to %" PRIu64, name,
                number_grouped(audit->cells).text, plural(audit->cells), audit->piles.low,
                audit->piles.high);
    if (audit->limits.low <= audit->limits.high) {
        sink_format(out, ", limits %" PRIu64 " to %" PRIu64, audit->limits.low, audit->limits.high);
    }
    sink_put(out, ".\n");
    if (differences == 0) {
        sink_put(out, "No differences.\n");
    } else {
        sink_format(out, "%s difference%s%s:\n%s", number_grouped(differences).text,
                    plural(differences), differences > MAX_SHOWN ? ", of which the first" : "",
                    sink_text(&audit->shown));
        sink_put(out, "The game was taken to be this one. If it is another, give its options.\n");
        words_describe(out, audit->game, "  ", terminal_width());
    }
}

static bool read_arguments(struct audit *audit, const struct options *options,
                           struct error *error) {
    const char *const given = options->given[OPTION_BALLS];
    uint32_t balls = 0;
    if (options->argument_count == 0) {
        return FAIL(error, "FILE is missing; name a CSV table, or - for standard input");
    }
    return given == NULL || (options_number("--balls", given, MAX_BALLS, &balls, error) &&
                             audit_require(audit, balls, error));
}

static bool audit_file(struct audit *audit, const struct invocation *invocation,
                       struct error *error) {
    const struct table_listener listener = {audit_hear, audit};
    struct input input;
    if (!read_arguments(audit, invocation->options, error) ||
        !input_open(&input, invocation->options->arguments[0], terminal_warn, error)) {
        return false;
    }
    const bool was_read = table_file_read(&input, &listener, invocation->progress, error);
    if (!input_close(&input, was_read, error) || !audit_finish(audit, error)) {
        const struct format *const format = format_of_path(input.name);
        if (audit->cells == 0 && format != NULL && (format->traits & HAS_HEADER_OPTIONS) != 0) {
            error_set(error, "%s is a header, and verify reads tables; use balltab check",
                      input.name);
        }
        return false;
    }
    if (audit->differences > MAX_SHOWN && audit->fits_takes) {
        return FAIL(error,
                    "%s: this table holds another value: every cell is right for --value take; "
                    "verify reads grids of --value win",
                    input.name);
    }
    if (audit->differences > 0 && audit->fits_takes) { /* so few cells could fit by chance */
        terminal_remark("note",
                        "every cell is right for --value take, so %s may hold another value",
                        input.name);
    }
    report(invocation->out, audit, input.name);
    return true;
}

static enum status run(const struct invocation *invocation, struct error *error) {
    struct audit audit = audit_start(invocation->game, invocation->progress);
    const bool ok = audit_file(&audit, invocation, error);
    sink_free_into(&audit.shown, invocation->out);
    audit_free(&audit);
    if (!ok) {
        return STATUS_ERROR;
    }
    return audit.differences + audit.missing > 0 ? STATUS_DIFFERENT : STATUS_OK;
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
