/* `balltab build`: prepare every output, solve once, write each, and only then rename them. */
#include <unistd.h>

#include "base/number.h"
#include "cli/commands/requests.h"
#include "cli/load.h"
#include "cli/notes.h"
#include "cli/terminal.h"
#include "io/litter.h"
#include "io/path.h"
#include "words/words.h"
#include "write/sheet.h"
#include "write/writers.h"

enum { REPORT_WIDTH = 80 };

struct build {
    const struct invocation *invocation;
    bool is_check;
    size_t count;
    struct request *requests;
    struct output *outputs;
    size_t prepared; /* the outputs that need output_free */
};

static bool prepare(struct build *build, struct error *error) {
    const char *const input = load_source(build->invocation->options);
    while (build->prepared < build->count) {
        const size_t i = build->prepared++;
        struct output *const output = &build->outputs[i];
        if (!output_prepare(output, build->requests[i].name, build->is_check, error)) {
            return false;
        }
        if (input != NULL && output_overwrites(output, input)) {
            return FAIL(error, "%s is the %s file; choose another output", output->name,
                        build->requests[i].rule_file != NULL ? "rule" : "takes");
        }
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (output_collides(&build->outputs[earlier], output)) {
                return FAIL(error, "%s and %s are the same file; give each output its own",
                            build->outputs[earlier].name, output->name);
            }
        }
    }
    return true;
}

static void warn_of_spreadsheet_limits(const struct request *request, const char *name) {
    if ((request_traits(request) & HAS_LIST_SHAPES) == 0) {
        return;
    }
    const struct extent extent = delimited_extent(request);
    if (extent.columns > SHEET_COLUMNS) {
        terminal_remark("warning",
                        "%s has %s columns, and spreadsheets will cut it at %s; "
                        "--columns or --shape summary makes it narrower",
                        name, number_grouped(extent.columns).text,
                        number_grouped(SHEET_COLUMNS).text);
    }
    if (extent.rows > SHEET_ROWS) {
        terminal_remark("warning", "%s has %s rows, and spreadsheets will cut it at %s", name,
                        number_grouped(extent.rows).text, number_grouped(SHEET_ROWS).text);
    }
}

/* The header's command names its rule file or takes file without a folder. A build system
 * writes its header far from that file on purpose, and so -q silences this. */
static void warn_of_distant_source(const struct request *request, const struct output *output,
                                   const char *source) {
    if (source == NULL || (request_traits(request) & HAS_HEADER_OPTIONS) == 0 ||
        output->kind != OUTPUT_FILE) {
        return;
    }
    char *const beside = path_beside(output->name, source);
    if (path_is_standard(source) || access(beside, F_OK) != 0) {
        terminal_remark("warning",
                        "the %s file is not beside %s, so neither its command nor balltab check "
                        "will find it; keep %s there",
                        request->rule_file != NULL ? "rule" : "takes", output->name,
                        path_is_standard(source) ? "it in a file" : "a copy");
    }
    free(beside);
}

static bool write_output(const struct build *build, size_t i, const struct cells *cells,
                         struct error *error) {
    const struct request *const request = &build->requests[i];
    struct output *const output = &build->outputs[i];
    if (!output_begin(output, error)) {
        return false;
    }
    /* A table that scrolls past is its own progress. */
    const struct progress *const progress =
        isatty(output->descriptor) ? NULL : build->invocation->progress;
    if (!request->format->write(&output->sink, request, cells, progress, error)) {
        error_prepend(error, "%s: ", output->name);
        return false;
    }
    return output_finish(output, error);
}

static bool needs_table(const struct build *build) {
    bool needs = false;
    for (size_t i = 0; i < build->count; i++) {
        needs = needs || request_needs_table(&build->requests[i]);
    }
    return needs;
}

/* What all the outputs share. */
struct shared_work {
    struct table table;
    struct cells cells;
    struct openings openings;
};

static bool solve(struct shared_work *work, const struct build *build, struct error *error) {
    const struct request *const shared = &build->requests[0];
    const struct progress *const progress = build->invocation->progress;
    if (needs_table(build)) {
        if (!table_solve(&work->table, shared->game, shared->balls, progress, error)) {
            return false;
        }
        cells_solve(&work->cells, &work->table, shared->value,
                    requests_columns(build->requests, build->count), progress);
    }
    for (size_t i = 0; i < build->count; i++) {
        if ((request_traits(&build->requests[i]) & STATES_PATTERN) != 0 &&
            work->openings.game == NULL) {
            openings_prove_quickly(&work->openings, shared->game, shared->value);
        }
        build->requests[i].openings = &work->openings;
    }
    return true;
}

/* Gives the error at once, and below it the state of each file. */
static void report_half_commit(const struct build *build, size_t committed, struct error *error) {
    terminal_error(error->message);
    error->message[0] = '\0';
    for (size_t i = 0; i < build->count; i++) {
        const struct output *const output = &build->outputs[i];
        if (output->kind == OUTPUT_FILE) {
            terminal_report("%s %s", output->name,
                            output->unchanged ? "is unchanged, and right"
                            : i < committed   ? "is new"
                            : output->existed ? "is still the old one"
                                              : "was not made");
        }
    }
}

/* An interrupt must not fall between two renames. */
static bool commit(const struct build *build, struct error *error) {
    const sigset_t mask = litter_hold_signals();
    size_t committed = 0;
    while (committed < build->count && output_commit(&build->outputs[committed], error)) {
        committed++;
    }
    if (committed > 0 && committed < build->count) {
        report_half_commit(build, committed, error);
    }
    litter_release_signals(&mask);
    return committed == build->count;
}

static enum status check_outputs(const struct build *build, const struct cells *cells,
                                 struct error *error) {
    const bool is_quiet = build->invocation->options->given[OPTION_QUIET] != NULL;
    enum status worst = STATUS_OK;
    for (size_t i = 0; worst != STATUS_ERROR && i < build->count; i++) {
        struct file_comparison comparison = {0};
        const bool ok = compare_output(&comparison, &build->outputs[i], &build->requests[i], cells,
                                       build->invocation->progress, error);
        const enum status status =
            ok ? file_report(&comparison, build->outputs[i].name, is_quiet) : STATUS_ERROR;
        sink_free(&comparison.cause);
        worst = status > worst ? status : worst;
    }
    return worst;
}

static void report_files(const struct build *build) {
    struct sink report = {0};
    for (size_t i = 0; i < build->count; i++) {
        const struct output *const output = &build->outputs[i];
        if (output->is_standard) {
            continue;
        }
        if (report.length == 0) {
            rules_describe(&report, build->invocation->game, "", REPORT_WIDTH);
        }
        sink_format(&report, "%s: %s\n", output->name, output->unchanged ? "unchanged" : "written");
    }
    terminal_say("%s", sink_text(&report));
    sink_free(&report);
}

static enum status write_outputs(const struct build *build, const struct cells *cells,
                                 struct error *error) {
    const struct options *const options = build->invocation->options;
    for (size_t i = 0; i < build->count; i++) {
        if (!write_output(build, i, cells, error)) {
            return STATUS_ERROR;
        }
    }
    if (!commit(build, error)) {
        return STATUS_ERROR;
    }
    if (options->given[OPTION_QUIET] != NULL) {
        return STATUS_OK;
    }
    report_files(build);
    for (size_t i = 0; i < build->count; i++) {
        warn_of_distant_source(&build->requests[i], &build->outputs[i], load_source(options));
    }
    return STATUS_OK;
}

static enum status carry_out(struct build *build, struct error *error) {
    if (!requests_make(build->requests, build->invocation, error) || !prepare(build, error)) {
        return STATUS_ERROR;
    }
    for (size_t i = 0; i < build->count && !build->is_check; i++) {
        warn_of_spreadsheet_limits(&build->requests[i], build->outputs[i].name);
    }
    struct shared_work work = {0};
    const enum status status =
        solve(&work, build, error)
            ? (build->is_check ? check_outputs : write_outputs)(build, &work.cells, error)
            : STATUS_ERROR;
    openings_free(&work.openings);
    cells_free(&work.cells);
    table_free(&work.table);
    return status;
}

static enum status run(const struct invocation *invocation, struct error *error) {
    const size_t count = requests_count(invocation->options);
    struct build build = {.invocation = invocation,
                          .is_check = invocation->options->given[OPTION_CHECK] != NULL,
                          .count = count,
                          .requests = memory_zeroed(count, sizeof *build.requests),
                          .outputs = memory_zeroed(count, sizeof *build.outputs)};
    const enum status status = carry_out(&build, error);
    for (size_t i = 0; i < build.prepared; i++) {
        output_free(&build.outputs[i]);
    }
    free(build.requests);
    free(build.outputs);
    return status;
}

const struct command build_command = {
    .syntax = {"build", (OPTION_BIT(OPTION_COUNT) - 1) & ~OPTION_BIT(OPTION_EXPLAIN), 0,
               "--balls N [-o FILE]... [options]"},
    .purpose = "Write the table for piles 0 to N.",
    .help = "  --balls N         the largest pile: 1000, 1_000, 1,000 or 1e3\n"
            "  -o, --output FILE repeatable: .csv .tsv .h .hpp .xlsx .svg (default: stdout)\n"
            "  --format F        csv, tsv, header, xlsx or svg, where no suffix says\n"
            "  --shape S         grid (default), or piles (default for the picture of a game\n"
            "                    in which the pile says all); for CSV and TSV long, summary\n"
            "  --value V         the cells: win (default), take, forced, turns or grundy\n"
            "  --columns C       only limits 1 to C; under --shape piles, C piles to a row\n"
            "  --delimiter D     CSV: , (default) or ;\n"
            "  --prefix NAME     header: the start of its names (default: the file's stem)\n"
            "  --layout L        header: flat (default to 2,000 balls), packed, grid, or\n"
            "                    pattern, which covers every pile and needs no --balls\n"
            "  --type T          header: uint8_t, uint16_t or uint32_t (default)\n"
            "  --with V          header, repeatable: also grundy or turns for each pile\n"
            "  --comment TEXT    header, repeatable: a line of comment at the top\n"
            "  --check           write nothing; exit 1 if a file is missing or stale\n"
            "  -q, --quiet       do not report the rules and the files\n",
    .examples = "  balltab build --balls 100 -o balls.csv -o balls.h\n"
                "  balltab build --rule '2*take' --balls 1e6 -o fibonacci.h --check\n"
                "  balltab build --rule 3 --layout pattern --type uint8_t -o nim.h\n"
                "  balltab build --takes 1,3,4 --balls 60 --value grundy -o grundy.xlsx\n",
    .run = run,
};
