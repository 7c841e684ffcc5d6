#include <inttypes.h>

#include "cli/commands/query.h"
#include "cli/list.h"

static void print_explanation(struct sink *sink, const struct explanation *explanation,
                              bool misere) {
    sink_format(sink, ",\"forced\":%d,\"grundy\":", explanation->forced);
    if (misere) {
        sink_put(sink, "null");
    } else {
        sink_number(sink, explanation->grundy);
    }
    sink_format(sink, ",\"turns\":%u,\"line\":[", explanation->turns);
    for (uint32_t turn = 0; turn < explanation->turns; turn++) {
        sink_format(sink, "%s%u", turn > 0 ? "," : "", explanation->line[turn]);
    }
    sink_char(sink, ']');
}

void answer_print_json(struct sink *sink, const struct answer *answer) {
    const struct position *const position = answer->position;
    sink_format(sink,
                "{\"balls\":%" PRIu64 ",\"limit\":%" PRIu64 ",\"wins\":%s,\"winning_takes\":[",
                position->balls, answer->given_limit, position_wins(position) ? "true" : "false");
    uint64_t take = position_next_take(position, 0);
    for (uint64_t count = 0; take != 0 && count < list_most(position->balls) && sink->failure == 0;
         count++) {
        sink_put(sink, count > 0 ? "," : "");
        sink_number(sink, (int64_t)take);
        take = position_next_take(position, take);
    }
    sink_put(sink, take != 0 ? "],\"more\":true" : "]");
    if (answer->explanation != NULL) {
        print_explanation(sink, answer->explanation, answer->game->misere);
    }
    sink_put(sink, "}\n");
}
