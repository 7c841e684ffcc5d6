#include "words/pattern.h"

#include "base/number.h"

/* After a sentence no longer than this, the next still fits on a line of 80 columns. */
enum { SHORT_SENTENCE = 56 };

static void state_none(struct sink *sink, const struct finding *finding) {
    const struct grouped searched = number_grouped(finding->searched);
    if (finding->needs_more_piles) {
        sink_format(sink,
                    "This game must have a period, but the piles up to %s are too few to prove it.",
                    searched.text);
    } else {
        sink_format(sink, "No pattern was found: %s no period in the piles up to %s.",
                    finding->value == VALUE_GRUNDY ? "the Grundy values show" : "who wins shows",
                    searched.text);
    }
}

void finding_state(struct sink *sink, const struct finding *finding) {
    if (finding->kind == PATTERN_NONE) {
        state_none(sink, finding);
        return;
    }
    const size_t start = sink->length;
    if (finding->kind == PATTERN_PERIOD) {
        period_state(sink, finding);
    } else {
        terms_state(sink, &finding->pattern);
    }
    sink_char(sink, finding->is_proved && sink->length - start <= SHORT_SENTENCE ? ' ' : '\n');
    if (finding->is_proved) {
        sink_put(sink, "Proved for every pile.");
    } else {
        sink_format(sink, "This is seen, not proved: it holds up to %s.",
                    number_grouped(finding->searched).text);
    }
}

void finding_describe(struct sink *sink, const struct finding *finding, size_t width) {
    struct sink text = {0};
    finding_state(&text, finding);
    sink_wrap(sink, sink_text(&text), "", width);
    sink_free_into(&text, sink);
}

static void explain_none(struct sink *sink, const struct finding *finding) {
    const uint64_t end = finding_end(finding);
    uint64_t count = 0;
    for (uint64_t balls = 0; (balls = finding_next_loss(finding, balls, end)) < end; balls++) {
        count++;
    }
    sink_format(sink, "The opener loses %s of those piles.", number_grouped(count).text);
    if (game_is_plain(finding->game)) {
        sink_format(sink,
                    " They have to be found one by one: a pile loses when no legal take leaves a "
                    "losing pile%s.",
                    finding->game->misere ? ", unless it has no legal take at all" : "");
    }
    sink_char(sink, '\n');
}

void finding_explain(struct sink *sink, const struct finding *finding) {
    const bool is_period = finding->kind == PATTERN_PERIOD;
    if (finding->value == VALUE_GRUNDY) {
        sink_put(sink, game_is_nim(finding->game)
                           ? "This game is nim, where the value is the pile itself.\n"
                           : "");
        sink_put(sink, "With several piles, the player to move loses exactly when the XOR of their "
                       "values is 0.\n");
    } else if (finding->kind == PATTERN_NONE) {
        explain_none(sink, finding);
    } else if (is_period && game_is_plain(finding->game)) {
        sink_put(sink, "How to play: leave the opponent one of the losing piles.\n");
    } else if (!is_period || finding->pattern.term_count > 1) { /* a base that ends has terms too */
        terms_explain(sink, &finding->pattern);
    }
}
