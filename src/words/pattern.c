/* What `balltab pattern` says: the pattern, how sure it is, and how to play by it. */
#include "words/words.h"

#include "base/number.h"
#include "words/parts.h"

/* Whether the pattern is best stated by the terms of its base or ladder. These can have a period
 * too, which is simpler to state unless its lists are too long. */
static bool is_stated_by_terms(const struct openings *openings) {
    return pattern_has_terms(&openings->pattern) && openings->is_proved &&
           (openings->kind != PATTERN_PERIOD || period_is_too_long(openings));
}

/* Returns whether the statement holds for every pile. */
static bool state_terms(struct sink *sink, const struct pattern *pattern) {
    if (pattern->method == METHOD_BASE) {
        return terms_state_base(sink, pattern);
    }
    ladder_state(sink, pattern->game, game_is_plain(pattern->game));
    return true;
}

static void state(struct sink *sink, const struct openings *openings) {
    const struct grouped searched = number_grouped(openings->searched);
    if (openings->value == VALUE_GRUNDY && game_is_nim(openings->game)) {
        sink_put(sink, "This game is nim, where the Grundy value is the pile itself.");
    } else if (openings->needs_more_piles) {
        sink_format(sink,
                    "No pattern was proved. This game's table must repeat at some point, but the "
                    "piles up to %s are too few to show where.",
                    searched.text);
    } else if (openings->kind == PATTERN_NONE) {
        sink_format(sink, "No pattern was found in the piles up to %s.", searched.text);
    } else {
        const bool is_whole = is_stated_by_terms(openings) ? state_terms(sink, &openings->pattern)
                                                           : period_state(sink, openings);
        if (!openings->is_proved) {
            sink_put(sink, "\nThis is seen, not proved: larger piles may differ.");
        } else if (is_whole) {
            sink_put(sink, "\nProved for every pile.");
        } else {
            sink_put(sink, "\nThis is proved.");
        }
    }
}

void openings_describe(struct sink *sink, const struct openings *openings, size_t width) {
    struct sink text = {0};
    state(&text, openings);
    sink_wrap_and_free(sink, &text, "", width);
}

/* The table can have a proved pattern where the openings have none, and then play has one too. */
void openings_explain(struct sink *sink, const struct openings *openings) {
    const struct pattern *const pattern = &openings->pattern;
    if (openings->value == VALUE_GRUNDY) {
        sink_put(sink, "A pile's Grundy value is " GRUNDY_MEANING
                       ". With several piles, the player to move loses exactly when the XOR of "
                       "their values, " XOR_MEANING ", is 0.\n");
    } else if (game_limit_in_play(openings->game) == 0) {
        sink_put(sink, "There is nothing to play: the opener never has a legal take.\n");
    } else if (pattern->method == METHOD_LADDER) {
        ladder_explain(sink, openings->game, !is_stated_by_terms(openings));
    } else if (pattern->method == METHOD_BASE) {
        terms_explain_base(sink, pattern, !is_stated_by_terms(openings));
    } else if (pattern->kind == PATTERN_PERIOD) {
        strategy_explain(sink, pattern);
    }
}

void openings_caution(struct sink *sink, const struct openings *openings) {
    const uint32_t last = takes_upper_bound(&openings->game->takes);
    const uint32_t unreached = openings_unreached_take(openings, openings->searched);
    if (openings->game->has_takes_file && (openings->is_proved || openings->searched > last)) {
        rules_print_end_of_file(sink, openings->game);
    } else if (!openings->is_proved && unreached != 0) {
        sink_format(sink,
                    "The piles up to %s are too small for the take %s, so it has played no part.",
                    number_grouped(openings->searched).text, number_grouped(unreached).text);
        if (!openings->needs_more_piles) {
            sink_put(sink, " A larger --balls searches further.");
        }
        sink_char(sink, '\n');
    }
}
