#include <inttypes.h>

#include "cli/answer.h"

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
    const struct table *const table = answer->table;
    sink_format(sink, "{\"balls\":%u,\"limit\":%" PRIu64 ",\"wins\":%s,\"winning_takes\":[",
                table->balls, answer->given_limit,
                table_wins(table, table->balls, answer->limit) ? "true" : "false");
    uint32_t take = table_winning_take(table, table->balls, answer->limit);
    while (take != 0 && sink->failure == 0) {
        sink_number(sink, take);
        take = table_next_winning_take(table, table->balls, answer->limit, take);
        sink_put(sink, take != 0 ? "," : "");
    }
    sink_char(sink, ']');
    if (answer->explanation != NULL) {
        print_explanation(sink, answer->explanation, table->game->misere);
    }
    sink_put(sink, "}\n");
}
