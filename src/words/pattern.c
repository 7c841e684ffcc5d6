#include "words/pattern.h"

#include "base/number.h"
#include "words/period.h"
#include "words/strategy.h"
#include "words/terms.h"

static bool has_terms(const struct finding *finding) {
    return finding->pattern.term_count > 0;
}

/* A base that ends has a period too. That says it more simply, unless its lists are too long. */
static bool is_stated_by_terms(const struct finding *finding) {
    return has_terms(finding) && finding->is_proved &&
           (finding->kind != PATTERN_PERIOD || period_is_too_long(finding));
}

static void state(struct sink *sink, const struct finding *finding) {
    const struct grouped searched = number_grouped(finding->searched);
    if (finding->value == VALUE_GRUNDY && game_is_nim(finding->game)) {
        sink_put(sink, "This game is nim, where the Grundy value is the pile itself.");
    } else if (finding->needs_more_piles) {
        sink_format(sink,
                    "No pattern was proved. This game's table must repeat at some point, but the "
                    "piles up to %s are too few to show where.",
                    searched.text);
    } else if (finding->kind == PATTERN_NONE) {
        sink_format(sink, "No pattern was found in the piles up to %s.", searched.text);
    } else {
        const bool is_whole = is_stated_by_terms(finding) ? terms_state(sink, &finding->pattern)
                                                          : period_state(sink, finding);
        sink_put(sink, !finding->is_proved ? "\nThis is seen, not proved: larger piles may differ."
                       : is_whole          ? "\nProved for every pile."
                                           : "\nThis is proved.");
    }
}

void finding_describe(struct sink *sink, const struct finding *finding, size_t width) {
    struct sink text = {0};
    state(&text, finding);
    sink_wrap_and_free(sink, &text, "", width);
}

/* The table can have a proved pattern where the openings have none, and then play has one too. */
void finding_explain(struct sink *sink, const struct finding *finding) {
    const struct pattern *const pattern = &finding->pattern;
    if (finding->value == VALUE_GRUNDY) {
        sink_put(sink, "A pile's Grundy value is " GRUNDY_MEANING
                       ". With several piles, the player to move loses exactly when the XOR of "
                       "their values, " XOR_MEANING ", is 0.\n");
    } else if (game_limit_in_play(finding->game) == 0) {
        sink_put(sink, "There is nothing to play: the opener never has a legal take.\n");
    } else if (pattern->kind == PATTERN_LADDER) {
        terms_explain_ladder(sink, pattern);
    } else if (has_terms(finding)) {
        terms_explain_base(sink, pattern, !is_stated_by_terms(finding));
    } else if (pattern->kind == PATTERN_PERIOD) {
        strategy_explain(sink, pattern);
    }
}

void finding_caution(struct sink *sink, const struct finding *finding) {
    const uint32_t last = takes_largest(&finding->game->takes);
    const uint32_t unreached = finding_unreached_take(finding, finding->searched);
    if (finding->game->has_takes_file && (finding->is_proved || finding->searched > last)) {
        sink_format(
            sink,
            "The takes file ends at %s, and this answer goes past that. If the file is only the "
            "start of an endless set, the answer is sure only for the piles up to %s.\n",
            number_grouped(last).text, number_grouped(last).text);
    } else if (!finding->is_proved && unreached != 0) {
        sink_format(
            sink, "The piles up to %s are too small for the take %s, so it has played no part.%s\n",
            number_grouped(finding->searched).text, number_grouped(unreached).text,
            finding->needs_more_piles ? "" : " A larger --balls searches further.");
    }
}
