/* The sentences that explain who wins a sum of several piles. */
#include "words/words.h"

#include <inttypes.h>

void sum_explain(struct sink *sink, const struct sum_total *total) {
    sink_put(sink, "A pile's Grundy value is " GRUNDY_MEANING ". ");
    if (total->misere) {
        sink_put(sink, "These are the values of normal play, in which the last move wins. ");
    }
    sink_format(sink, "The XOR of the values, " XOR_MEANING ", is %" PRIu64 ". ",
                total->xor_of_values);
    if (!total->misere) {
        sink_put(sink, "The player to move loses exactly when the XOR is 0.\n");
    } else if (sum_total_losing_xor(total) == 0) {
        sink_put(sink, "Some value is 2 or more, so just as in normal play, the player to move "
                       "loses exactly when the XOR is 0.\n");
    } else {
        sink_put(sink, "Every value is 0 or 1, so unlike in normal play, the player to move loses "
                       "exactly when the XOR is 1.\n");
    }
}

void sum_explain_limits(struct sink *sink, const struct game *game, bool has_given_limit) {
    if (!game_is_plain(game) && rule_reads_take(&game->rule)) {
        sink_put(sink, "Each pile keeps its own limit until a take from that pile sets a new one. "
                       "A limit shared by all piles would be another game.");
    } else if (has_given_limit) {
        sink_put(sink, "A limit given as BALLS:LIMIT lasts for one take from that pile. After "
                       "that, the pile follows the same rules as the others.");
    }
}
