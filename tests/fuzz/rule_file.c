#include "fuzz.h"
#include "read/game_files.h"

static bool read_rules(const struct input *input, struct error *error) {
    struct game game = {0};
    const bool ok = rule_file_read(&game, input, error) &&
                    game_define(&game, &(struct game_options){.opening = "1"}, error);
    const struct limit_list *const list = &game.rule.list;
    require(!ok || (game.rule.kind == RULE_LISTED && list->count > 0));
    for (size_t i = 0; ok && i < list->count; i++) {
        const struct listed_limit entry = list->entries[i];
        require(entry.first > (i > 0 ? list->entries[i - 1].last : 0) && entry.first <= entry.last);
        require(entry.last <= MAX_BALLS && entry.limit <= MAX_BALLS);
        require(takes_allow(&game.takes, MAX_BALLS, entry.first) &&
                takes_allow(&game.takes, MAX_BALLS, entry.last));
    }
    game_free(&game);
    return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_file(data, size, read_rules);
    return 0;
}
