/* `balltab pattern`: who wins the openings, or their Grundy values, in a form that holds at any
 * size. */
#include <inttypes.h>

#include "cli/command.h"
#include "cli/list.h"
#include "cli/terminal.h"
#include "words/pattern.h"
#include "words/rules.h"

enum { USUAL_BALLS = 10000, SHOWN_LOSSES = 12, SHOWN_VALUES = 30 };

static bool read_value(enum value *value, const struct invocation *invocation,
                       struct error *error) {
    const char *const names[] = {value_names[VALUE_WIN], value_names[VALUE_GRUNDY]};
    size_t choice = 0;
    if (!options_choice(invocation->options, OPTION_VALUE, names, COUNT_OF(names), &choice,
                        error)) {
        return false;
    }
    *value = choice == 0 ? VALUE_WIN : VALUE_GRUNDY;
    return cells_admit(invocation->game, *value, 0, OPENINGS_ONLY, error) &&
           (*value == VALUE_WIN || game_is_plain(invocation->game) ||
            FAIL(error, "a pattern of Grundy values needs " PLAIN_GAME "; drop --value grundy"));
}

static bool find(struct finding *finding, const struct invocation *invocation,
                 struct error *error) {
    const char *const given = invocation->options->given[OPTION_BALLS];
    enum value value = VALUE_WIN;
    uint32_t balls = USUAL_BALLS;
    if (!read_value(&value, invocation, error) ||
        !options_number("--balls", given, value == VALUE_WIN ? MAX_BALLS : MAX_GRUNDY_BALLS, &balls,
                        error)) {
        return false;
    }
    const struct effort effort = {MAX_PILE, given != NULL ? balls : MAX_PERIOD_PILES};
    return finding_prove(finding, invocation->game, value, effort, invocation->progress, error) &&
           (finding->kind == PATTERN_PERIOD ||
            finding_search(finding, finding->needs_more_piles ? effort.period_piles : balls,
                           invocation->progress, error));
}

static void print_json_number(struct sink *out, uint64_t number, bool is_first) {
    sink_put(out, is_first ? "" : ",");
    sink_number(out, (int64_t)number);
}

static void print_json(struct sink *out, const struct finding *finding) {
    const uint64_t end = finding_end(finding);
    sink_format(out, "{\"kind\":\"%s\",\"proved\":%s", pattern_names[finding->kind],
                finding->is_proved ? "true" : "false");
    if (finding->kind == PATTERN_BASE || finding->kind == PATTERN_LADDER) {
        sink_put(out, ",\"terms\":[");
        for (size_t i = 0; i < finding->pattern.term_count; i++) {
            print_json_number(out, finding->pattern.terms[i], i == 0);
        }
        sink_char(out, ']');
    }
    if (finding->kind == PATTERN_PERIOD) {
        sink_format(out, ",\"preperiod\":%" PRIu64 ",\"period\":%" PRIu64, finding->cycle.preperiod,
                    finding->cycle.period);
    } else {
        sink_format(out, ",\"searched\":%u", finding->searched);
    }
    if (finding->value == VALUE_GRUNDY) {
        sink_put(out, ",\"grundy\":[");
        for (uint64_t balls = 0; balls < end && out->failure == 0; balls++) {
            print_json_number(out, grundy_pattern_of_pile(&finding->grundy, balls), balls == 0);
        }
    } else {
        sink_put(out, ",\"losing\":[");
        const uint64_t first = finding_next_loss(finding, 0, end);
        for (uint64_t balls = first; balls < end && out->failure == 0;
             balls = finding_next_loss(finding, balls + 1, end)) {
            print_json_number(out, balls, balls == first);
        }
    }
    sink_put(out, "]}\n");
}

/* A proved period goes on, so the list may too. If a whole period has no loss, there are
 * no more. */
static void print_first_losses(struct sink *out, const struct finding *finding) {
    const bool goes_on = finding->kind == PATTERN_PERIOD && finding->is_proved;
    struct list list = list_start(out, "First losing openings", terminal_width());
    uint64_t balls = 0;
    for (uint32_t count = 0; count < SHOWN_LOSSES; count++, balls++) {
        const uint64_t end =
            goes_on ? min_u64(max_u64(balls, finding->cycle.preperiod) + finding->cycle.period,
                              MAX_PILE + 1)
                    : (uint64_t)finding->searched + 1;
        balls = finding_next_loss(finding, balls, end);
        if (balls >= end) {
            break;
        }
        list_add(&list, balls);
    }
    list_end(&list, false);
}

static void print_text(struct sink *out, const struct finding *finding) {
    const uint32_t width = terminal_width();
    rules_describe(out, finding->game, "", width);
    sink_char(out, '\n');
    print_first_losses(out, finding);
    if (finding->value == VALUE_GRUNDY) {
        struct list list = list_start(out, "First Grundy values", width);
        for (uint32_t balls = 0;
             balls < SHOWN_VALUES && (finding->is_proved || balls <= finding->searched); balls++) {
            list_add(&list, grundy_pattern_of_pile(&finding->grundy, balls));
        }
        list_end(&list, false);
    }

    struct sink text = {0};
    sink_char(&text, '\n');
    finding_state(&text, finding);
    sink_put(&text, "\n\n");
    finding_explain(&text, finding);
    struct sink formula = {0};
    if (finding->kind == PATTERN_PERIOD) {
        period_formula(&formula, finding);
    }
    if (formula.length > 0) {
        sink_format(&text, "In a spreadsheet with the pile in A1, this %s:\n",
                    finding->value == VALUE_GRUNDY ? "is its value"
                                                   : "is TRUE if the opener loses");
    }
    /* If there was no more to say, the text ends in an empty line, which is dropped. */
    text.length -= text.length > 1 && text.bytes[text.length - 2] == '\n';
    sink_wrap(out, sink_text(&text), "", width);
    sink_format(out, formula.length > 0 ? "  %s\n" : "%s", sink_text(&formula));
    sink_free_into(&formula, out);
    sink_free_into(&text, out);
}

static enum status run(const struct invocation *invocation, struct error *error) {
    struct finding finding = {0};
    bool is_json = false;
    bool ok =
        options_json(invocation->options, &is_json, error) && find(&finding, invocation, error);
    if (ok && is_json && finding.value == VALUE_GRUNDY &&
        finding_end(&finding) > MAX_GRUNDY_BALLS + 1) {
        ok = FAIL(error,
                  "the Grundy value is the pile mod %" PRIu64
                  ", which is too long to list; drop --format json",
                  finding.cycle.period);
    }
    if (ok) {
        (is_json ? print_json : print_text)(invocation->out, &finding);
    }
    finding_free(&finding);
    return ok ? STATUS_OK : STATUS_ERROR;
}

const struct command pattern_command = {
    .syntax = {"pattern",
               COMMON_OPTIONS | OPTION_BIT(OPTION_BALLS) | OPTION_BIT(OPTION_VALUE) |
                   OPTION_BIT(OPTION_FORMAT),
               0, "[--balls N] [--value V] [--format json]"},
    .purpose = "Find the pattern of the losing openings, and prove it.",
    .help = "  --balls N         how far to search (default: 100,000,000 where a period\n"
            "                    must exist, and otherwise 10,000)\n"
            "  --value V         win (default) or grundy\n"
            "  --format F        text (default) or json\n",
    .examples = "  balltab pattern --takes 1,3,4\n"
                "  balltab pattern --rule '3*take'\n"
                "  balltab pattern --takes 2,4,7 --value grundy --format json\n",
    .run = run,
};
