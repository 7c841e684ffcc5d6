#include "cli/load.h"

#include <inttypes.h>

#include "base/number.h"
#include "cli/terminal.h"
#include "io/path.h"
#include "read/game_files.h"

const char *load_source(const struct options *options) {
    const char *const rule_file = options->given[OPTION_RULE_FILE];
    return rule_file != NULL ? rule_file : options->given[OPTION_TAKES_FILE];
}

static bool admit_source(const struct options *options, struct error *error) {
    const char *const *const given = options->given;
    const bool is_rule_file = given[OPTION_RULE_FILE] != NULL;
    if (is_rule_file && (given[OPTION_RULE] != NULL || given[OPTION_TAKES] != NULL)) {
        return FAIL(error,
                    "--rule-file gives both the takes and the rule; drop --rule and --takes");
    }
    if (given[OPTION_TAKES_FILE] != NULL && (is_rule_file || given[OPTION_TAKES] != NULL)) {
        return FAIL(error, "--takes-file and %s both give the takes; drop one",
                    option_name(is_rule_file ? OPTION_RULE_FILE : OPTION_TAKES));
    }
    if (path_is_standard(load_source(options)) && options->argument_count > 0 &&
        path_is_standard(options->arguments[0])) {
        return FAIL(error,
                    "standard input cannot be both the %s file and the other input; name a file",
                    is_rule_file ? "rule" : "takes");
    }
    return true;
}

static bool read_source(struct game *game, const struct options *options, struct error *error) {
    struct input input;
    if (!admit_source(options, error) ||
        !input_open(&input, load_source(options), terminal_warn, error)) {
        return false;
    }
    const bool has_rule = options->given[OPTION_RULE] != NULL;
    memory_name_work("reading the game's file");
    const bool ok = options->given[OPTION_RULE_FILE] != NULL
                        ? rule_file_read(game, &input, error)
                        : takes_file_read(&game->takes.list, &input, has_rule, error);
    memory_name_work(NULL);
    return input_close(&input, ok, error);
}

/* bash turns `--takes {2,5} 3` into `--takes 2 5 3`, which is also one take and two arguments. A
 * lone argument cannot belong to the list, since the command needs it. Nor can 5:3 or 1,000, which
 * no such split leaves. */
static bool admit_lone_take(const struct options *options, struct error *error) {
    const char *const list = options->given[OPTION_TAKES];
    const char *const next = options->after_takes;
    uint64_t take = 0;
    if (next == NULL || options->argument_count < 2 || strpbrk(next, ":,") != NULL ||
        strchr(list, ',') != NULL || !number_parse(list, NUMBER_TYPED, MAX_BALLS, &take, error)) {
        return true;
    }
    const struct excerpt first = error_excerpt(list);
    const struct excerpt second = error_excerpt(next);
    return FAIL(error,
                "'--takes %s %s' could be one take and a pile, or a list that has been split, as "
                "bash splits {%s,%s}; write --takes=%" PRIu64 " for the one take, or a list with "
                "commas and no spaces or braces, as in --takes %s,%s",
                first.text, second.text, first.text, second.text, take, first.text, second.text);
}

bool load_game(struct game *game, const struct options *options, struct error *error) {
    const char *const *const given = options->given;
    const struct game_options spelled = {.rule = given[OPTION_RULE],
                                         .opening = given[OPTION_OPENING],
                                         .takes = given[OPTION_TAKES],
                                         .misere = given[OPTION_MISERE] != NULL,
                                         .condition = given[OPTION_ONLY_IF],
                                         .origin = options->are_stored ? EXPR_STORED : EXPR_TYPED};
    return admit_lone_take(options, error) &&
           (load_source(options) == NULL || read_source(game, options, error)) &&
           game_define(game, &spelled, error);
}
