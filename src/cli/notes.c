#include "cli/notes.h"

#include <inttypes.h>

#include "base/number.h"
#include "cli/terminal.h"

bool note_split_takes(const struct options *options) {
    const char *const list = options->given[OPTION_TAKES];
    uint64_t numbers[3] = {0};
    struct error ignored;
    bool rises = list != NULL && options->argument_count >= 2;
    for (size_t i = 0; rises && i < COUNT_OF(numbers); i++) {
        rises = number_parse(i == 0 ? list : options->arguments[i - 1], NUMBER_TYPED, NUMBER_MAX,
                             &numbers[i], &ignored) &&
                (i == 0 || numbers[i] > numbers[i - 1]);
    }
    if (rises) {
        terminal_remark("note",
                        "the only allowed take is %" PRIu64 "; a list of takes has commas and no "
                        "spaces, as in --takes %" PRIu64 ",%" PRIu64 ",%" PRIu64,
                        numbers[0], numbers[0], numbers[1], numbers[2]);
    }
    return rises;
}

void note_limit(const struct game *game, uint64_t balls, uint64_t limit) {
    const struct range here = {(int64_t)balls, (int64_t)balls};
    const struct range takes = game_take_range(game);
    const int64_t by_rule = rule_examine(&game->rule, takes, here).value.high;
    const int64_t by_opening = expr_examine(&game->opening, takes, here).value.high;
    const uint64_t most = (uint64_t)(by_rule > by_opening ? by_rule : by_opening);
    if (limit > most) {
        terminal_remark("note",
                        "%" PRIu64
                        " is read as LIMIT, the largest take now allowed, but with %" PRIu64
                        " ball%s this game never gives more than %" PRIu64
                        "; for two piles, use sum in place of query",
                        limit, balls, plural(balls), most);
    }
}
