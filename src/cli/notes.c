#include "cli/notes.h"

#include <inttypes.h>

#include "cli/terminal.h"
#include "words/words.h"

void note_default_game(const struct options *options) {
    bool has_game_option = false;
    for (enum option option = 0; option < OPTION_HELP; option++) {
        has_game_option |= options->given[option] != NULL;
    }
    if (!has_game_option) {
        terminal_remark("note", "this is the default game, in which nobody may take more than was "
                                "last taken from that pile; for nim, add --rule left");
    }
}

void note_and_free(struct sink *text) {
    if (text->length > 0) {
        terminal_remark("note", "%.*s", (int)text->length - 1, sink_text(text));
    }
    sink_free(text);
}

void note_end_of_takes_file(const struct game *game, uint64_t balls) {
    struct sink text = {0};
    rules_caution(&text, game, balls);
    note_and_free(&text);
}

/* The limits that the rule or the opening can give a pile lie in this range. */
static struct range find_limits(const struct game *game, uint64_t balls) {
    const struct range here = {(int64_t)balls, (int64_t)balls};
    const struct range takes = game_take_range(game);
    const struct range by_rule = rule_examine(&game->rule, takes, here).value;
    const struct range by_opening = expr_examine(&game->opening, takes, here).value;
    return (struct range){by_rule.low < by_opening.low ? by_rule.low : by_opening.low,
                          by_rule.high > by_opening.high ? by_rule.high : by_opening.high};
}

static void note_impossible_limit(uint64_t balls, uint64_t limit, uint64_t bound,
                                  const char *advice) {
    terminal_remark("note",
                    "%" PRIu64 " is read as LIMIT, the largest take now allowed, but with %" PRIu64
                    " ball%s this game never gives %s than %" PRIu64 "; %s",
                    limit, balls, plural(balls), limit > bound ? "more" : "less", bound, advice);
}

void note_limit(const struct game *game, uint64_t balls, uint64_t limit) {
    const uint64_t most = (uint64_t)find_limits(game, balls).high;
    if (limit > most) {
        note_impossible_limit(balls, limit, most, "for two piles, use sum in place of query");
    }
}

bool note_pile_limit(const struct game *game, uint64_t balls, uint64_t limit) {
    const struct range limits = find_limits(game, balls);
    const uint64_t least = min_u64((uint64_t)limits.low, balls);
    const bool is_impossible = limit > (uint64_t)limits.high || limit < least;
    if (is_impossible) {
        note_impossible_limit(
            balls, limit, limit < least ? least : (uint64_t)limits.high,
            "such a limit lasts for one take, and does not give the pile a rule of its own");
    }
    return is_impossible;
}

enum status file_report(struct file_comparison *comparison, const char *name, bool is_quiet) {
    if (comparison->state == FILE_MISSING) {
        terminal_report("%s is missing; build it again without --check", name);
    } else if (comparison->state == FILE_STALE && comparison->cause.length > 0) {
        terminal_report("%s is stale: %s; build it again", name, sink_text(&comparison->cause));
    } else if (comparison->state == FILE_STALE) {
        terminal_report("%s is stale; build it again", name);
    } else if (!is_quiet) {
        terminal_report("%s is up to date", name);
    }
    return comparison->state == FILE_RIGHT ? STATUS_OK : STATUS_DIFFERENT;
}
