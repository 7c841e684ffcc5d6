/* The answer of `balltab query` as JSON. */
#include <inttypes.h>

#include "cli/commands/query.h"
#include "cli/list.h"

static void print_analysis(struct sink *sink, const struct analysis *analysis, bool misere) {
    sink_format(sink, ",\"forced\":%d,\"grundy\":", analysis->forced);
    if (misere) {
        sink_put(sink, "null");
    } else {
        sink_number(sink, analysis->grundy);
    }
    sink_format(sink, ",\"turns\":%u,\"line\":[", analysis->turns);
    for (uint32_t turn = 0; turn < analysis->turns; turn++) {
        sink_separate(sink, turn, ",");
        sink_number(sink, analysis->line[turn]);
    }
    sink_char(sink, ']');
}

void query_print_json(struct sink *sink, const struct query *query) {
    sink_format(sink,
                "{\"balls\":%" PRIu64 ",\"limit\":%" PRIu64 ",\"wins\":%s,\"winning_takes\":[",
                query->balls, query->given_limit, query_wins(query) ? "true" : "false");
    uint64_t take = query_next_take(query, 0);
    for (uint64_t count = 0; take != 0 && count < list_most(query->balls) && sink->failure == 0;
         count++) {
        sink_separate(sink, count, ",");
        sink_number(sink, (int64_t)take);
        take = query_next_take(query, take);
    }
    sink_char(sink, ']');
    if (take != 0) {
        sink_put(sink, ",\"more\":true");
    }
    if (query->analysis != NULL) {
        print_analysis(sink, query->analysis, query->game->misere);
    }
    sink_put(sink, "}\n");
}
