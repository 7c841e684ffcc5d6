/* `balltab pattern`: who wins the openings, or their Grundy values, in a form that holds at any
 * size. */
#include <inttypes.h>

#include "base/number.h"
#include "cli/command.h"
#include "cli/list.h"
#include "cli/terminal.h"
#include "words/formula.h"
#include "words/pattern.h"
#include "words/rules.h"

enum { USUAL_BALLS = 10000, SHOWN_LOSSES = 12, SHOWN_VALUES = 30 };

struct report {
    struct finding finding;
    uint32_t balls;
    bool counts_losses;   /* among the piles from 1 to `balls` */
    bool is_cut_by_balls; /* without --balls, the search for a period would have gone on */
};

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

static bool find(struct report *report, const struct invocation *invocation, struct error *error) {
    const char *const given = invocation->options->given[OPTION_BALLS];
    enum value value = VALUE_WIN;
    uint32_t balls = USUAL_BALLS;
    if (!read_value(&value, invocation, error) ||
        !options_number("--balls", given, value == VALUE_WIN ? MAX_BALLS : MAX_GRUNDY_BALLS, &balls,
                        error)) {
        return false;
    }
    const struct effort effort = {MAX_PILE, given != NULL ? balls : MAX_PERIOD_PILES, MAX_TERMS};
    struct finding *const finding = &report->finding;
    report->balls = balls;
    report->counts_losses = given != NULL && value == VALUE_WIN;
    if (!finding_prove(finding, invocation->game, value, effort, invocation->progress, error)) {
        return false;
    }
    report->is_cut_by_balls = given != NULL && balls < MAX_PERIOD_PILES &&
                              (finding->needs_more_piles || finding->pattern.is_too_long);
    return finding->kind == PATTERN_PERIOD ||
           finding_search(finding, finding->needs_more_piles ? effort.period_piles : balls,
                          invocation->progress, error);
}

static void print_json_number(struct sink *out, uint64_t number, bool is_first) {
    sink_put(out, is_first ? "" : ",");
    sink_number(out, (int64_t)number);
}

static void print_json(struct sink *out, const struct report *report) {
    const struct finding *const finding = &report->finding;
    const uint64_t end = finding_end(finding);
    sink_format(out, "{\"kind\":\"%s\",\"proved\":%s", pattern_names[finding->kind],
                finding->is_proved ? "true" : "false");
    if (finding->kind == PATTERN_BASE || finding->kind == PATTERN_LADDER) {
        sink_put(out, ",\"terms\":[");
        for (size_t i = 0; i < finding->pattern.term_count; i++) {
            print_json_number(out, finding->pattern.terms[i], i == 0);
        }
        sink_format(out, "],\"last_pile\":%" PRIu64,
                    base_has_ended(&finding->pattern) ? MAX_PILE : finding->pattern.last_pile);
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
    sink_char(out, ']');
    if (report->counts_losses) {
        sink_format(out, ",\"losing_count\":%" PRIu64,
                    finding_count_losses(finding, report->balls));
    }
    sink_put(out, "}\n");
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

static void print_first_values(struct sink *out, const struct finding *finding) {
    struct list list = list_start(out, "Grundy values from pile 0", terminal_width());
    for (uint32_t balls = 0;
         balls < SHOWN_VALUES && (finding->is_proved || balls <= finding->searched); balls++) {
        list_add(&list, grundy_pattern_of_pile(&finding->grundy, balls));
    }
    list_end(&list, false);
}

/* Wraps and frees a text, with an empty line before it unless it is empty. */
static void print_paragraphs(struct sink *out, struct sink *text) {
    sink_put(out, text->length > 0 ? "\n" : "");
    sink_wrap_and_free(out, text, "", terminal_width());
}

static void print_formula(struct sink *out, const struct finding *finding) {
    struct sink formula = {0};
    formula_print(&formula, finding);
    if (formula.length > 0) {
        struct sink text = {0};
        sink_format(
            &text, "In a spreadsheet with a pile of up to " FORMULA_REACH " in A1, this %s:",
            finding->value == VALUE_GRUNDY ? "is its value" : "is TRUE if the opener loses");
        print_paragraphs(out, &text);
        sink_format(out, "  %s\n", sink_text(&formula));
    }
    sink_free_into(&formula, out);
}

static void caution(struct sink *text, const struct report *report) {
    if (report->is_cut_by_balls) {
        sink_format(
            text,
            "It was --balls that ended the search at pile %s. Without it, the search goes on.\n",
            number_grouped(report->balls).text);
    }
    finding_caution(text, &report->finding);
}

static void print_text(struct sink *out, const struct report *report) {
    const struct finding *const finding = &report->finding;
    struct sink text = {0};
    finding_describe(out, finding, terminal_width());
    caution(&text, report);
    print_paragraphs(out, &text);

    sink_char(out, '\n');
    print_first_losses(out, finding);
    if (finding->value == VALUE_GRUNDY) {
        print_first_values(out, finding);
    } else if (report->balls > 0 && (report->counts_losses || finding->kind == PATTERN_NONE)) {
        const uint32_t last = report->counts_losses ? report->balls : finding->searched;
        sink_format(&text, "The opener loses %s of the piles from 1 to %s.",
                    number_grouped(finding_count_losses(finding, last)).text,
                    number_grouped(last).text);
        sink_wrap_and_free(out, &text, "", terminal_width());
    }

    finding_explain(&text, finding);
    print_paragraphs(out, &text);
    print_formula(out, finding);
    sink_char(out, '\n');
    rules_describe(out, finding->game, "", terminal_width());
}

/* Standard output stays JSON, so a caution goes to standard error. */
static bool answer_in_json(struct sink *out, const struct report *report, struct error *error) {
    const struct finding *const finding = &report->finding;
    if (finding->value == VALUE_GRUNDY && finding_end(finding) > MAX_GRUNDY_BALLS + 1) {
        return FAIL(error,
                    "the Grundy value is the remainder when the pile is divided by %" PRIu64
                    ", and so many values are too long to list; drop --format json",
                    finding->cycle.period);
    }
    struct sink text = {0};
    caution(&text, report);
    if (text.length > 0) {
        terminal_remark("note", "%.*s", (int)text.length - 1, sink_text(&text));
    }
    sink_free_into(&text, out);
    print_json(out, report);
    return true;
}

static enum status run(const struct invocation *invocation, struct error *error) {
    struct report report = {0};
    bool is_json = false;
    bool ok =
        options_json(invocation->options, &is_json, error) && find(&report, invocation, error);
    if (ok && is_json) {
        ok = answer_in_json(invocation->out, &report, error);
    } else if (ok) {
        print_text(invocation->out, &report);
    }
    finding_free(&report.finding);
    return ok ? STATUS_OK : STATUS_ERROR;
}

const struct command pattern_command = {
    .syntax = {"pattern",
               COMMON_OPTIONS | OPTION_BIT(OPTION_BALLS) | OPTION_BIT(OPTION_VALUE) |
                   OPTION_BIT(OPTION_FORMAT),
               0, "[--balls N] [--value V] [--format json]"},
    .purpose = "Seek the pattern of the losing openings, and prove it if possible.",
    .help = "  --balls N         how far to search (default: 100,000,000 where a period\n"
            "                    must exist, and otherwise 10,000), and to count losses\n"
            "  --value V         win (default) or grundy\n"
            "  --format F        text (default) or json\n",
    .examples = "  balltab pattern --takes 1,3,4\n"
                "  balltab pattern --rule '3*take'\n"
                "  balltab pattern --takes 2,4,7 --value grundy --format json\n",
    .run = run,
};
