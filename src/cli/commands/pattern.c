/* `balltab pattern`: who wins the openings, or their Grundy values, in a form that holds at any
 * size. */
#include <inttypes.h>

#include "base/number.h"
#include "cli/list.h"
#include "cli/notes.h"
#include "cli/terminal.h"
#include "pattern/ladder.h"
#include "words/words.h"

enum { USUAL_BALLS = 10000, SHOWN_LOSSES = 12, SHOWN_VALUES = 30 };

struct report {
    struct openings openings;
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
    struct openings *const openings = &report->openings;
    report->balls = balls;
    report->counts_losses = given != NULL && value == VALUE_WIN;
    openings_prove(openings, invocation->game, value, effort, invocation->progress);
    report->is_cut_by_balls = given != NULL && balls < MAX_PERIOD_PILES &&
                              (openings->needs_more_piles || openings->pattern.is_too_long);
    return openings->kind == PATTERN_PERIOD ||
           openings_search(openings, openings->needs_more_piles ? effort.period_piles : balls,
                           invocation->progress, error);
}

static void print_json_number(struct sink *out, uint64_t number, uint64_t index) {
    sink_separate(out, index, ",");
    sink_number(out, (int64_t)number);
}

/* A base that ends has no further terms, but a ladder with a period has. */
static uint64_t find_last_listed_pile(const struct pattern *pattern) {
    if (pattern->method == METHOD_LADDER && pattern->kind == PATTERN_PERIOD) {
        return min_u64(pattern->rows.preperiod + pattern->rows.period - 2, MAX_PILE);
    }
    return base_has_ended(pattern) ? MAX_PILE : pattern->last_pile;
}

static void print_json(struct sink *out, const struct report *report) {
    const struct openings *const openings = &report->openings;
    const uint64_t end = openings_end(openings);
    sink_format(out, "{\"kind\":\"%s\",\"proved\":%s", pattern_names[openings->kind],
                openings->is_proved ? "true" : "false");
    if (openings->kind == PATTERN_BASE || openings->kind == PATTERN_LADDER) {
        sink_put(out, ",\"terms\":[");
        for (size_t i = 0; i < openings->pattern.term_count; i++) {
            print_json_number(out, openings->pattern.terms[i], i);
        }
        sink_format(out, "],\"last_pile\":%" PRIu64, find_last_listed_pile(&openings->pattern));
    }
    const struct cycle cycle = openings->cycle;
    if (cycle.period != 0) {
        sink_format(out, ",\"preperiod\":%" PRIu64 ",\"period\":%" PRIu64, cycle.preperiod,
                    cycle.period);
    }
    if (openings->kind != PATTERN_PERIOD || ladder_cycle(openings->game).period != 0) {
        sink_format(out, ",\"searched\":%" PRIu64, end - 1);
    }
    if (openings->value == VALUE_GRUNDY) {
        sink_put(out, ",\"grundy\":[");
        for (uint64_t balls = 0; balls < end && out->failure == 0; balls++) {
            print_json_number(out, grundy_pattern_of_pile(&openings->grundy, balls), balls);
        }
    } else {
        sink_put(out, ",\"losing\":[");
        for (uint64_t balls = 0, count = 0;
             out->failure == 0 && (balls = openings_next_loss(openings, balls, end)) < end;
             balls++) {
            print_json_number(out, balls, count++);
        }
    }
    sink_char(out, ']');
    if (report->counts_losses) {
        sink_format(out, ",\"losing_count\":%" PRIu64,
                    openings_count_losses(openings, report->balls));
    }
    sink_put(out, "}\n");
}

/* Under a proved period the list can go on to any pile, and it ends if a whole period has no loss.
 * Otherwise it goes as far as the terms of a plain ladder do, or as the search did. */
static void print_first_losses(struct sink *out, const struct openings *openings) {
    const bool goes_on = openings->kind == PATTERN_PERIOD && openings->is_proved;
    const uint64_t last =
        openings_lose_at_terms(openings) ? openings->pattern.last_pile : openings->searched;
    struct list list = list_start(out, "First losing openings", terminal_width());
    uint64_t balls = 0;
    for (uint32_t count = 0; count < SHOWN_LOSSES; count++, balls++) {
        const uint64_t end =
            goes_on ? min_u64(max_u64(balls, openings->cycle.preperiod) + openings->cycle.period,
                              MAX_PILE + 1)
                    : last + 1;
        balls = openings_next_loss(openings, balls, end);
        if (balls >= end) {
            break;
        }
        list_add(&list, balls);
    }
    if (goes_on) {
        list_end(&list, false);
    } else {
        list_end_at_pile(&list, last);
    }
}

static void print_first_values(struct sink *out, const struct openings *openings) {
    struct list list = list_start(out, "Grundy values from pile 0", terminal_width());
    for (uint32_t balls = 0;
         balls < SHOWN_VALUES && (openings->is_proved || balls <= openings->searched); balls++) {
        list_add(&list, grundy_pattern_of_pile(&openings->grundy, balls));
    }
    list_end(&list, false);
}

static void print_formula(struct sink *out, const struct openings *openings) {
    struct sink formula = {0};
    struct sink text = {0};
    formula_print(&formula, openings);
    if (formula.length > 0) {
        sink_format(&text,
                    "In a spreadsheet with a pile of up to " FORMULA_REACH " in A1, this is %s:",
                    openings->value == VALUE_GRUNDY ? "its value" : "TRUE if the opener loses");
        terminal_print_paragraphs(out, &text);
        sink_format(out, "  %s\n", sink_text(&formula));
    }
    sink_free(&formula);
}

static void caution(struct sink *text, const struct report *report) {
    if (report->is_cut_by_balls) {
        sink_format(
            text,
            "It was --balls that ended the search at pile %s. Without it, the search goes on.\n",
            number_grouped(report->balls).text);
    }
    openings_caution(text, &report->openings);
}

static void print_text(struct sink *out, const struct report *report) {
    const struct openings *const openings = &report->openings;
    struct sink text = {0};
    openings_describe(out, openings, terminal_width());
    if (takes_condition(&openings->game->takes) != NULL) {
        sink_put(&text, CONDITION_ADVICE "\n");
    }
    caution(&text, report);
    terminal_print_paragraphs(out, &text);

    sink_char(out, '\n');
    print_first_losses(out, openings);
    if (openings->value == VALUE_GRUNDY) {
        print_first_values(out, openings);
    } else if (report->balls > 0 && (report->counts_losses || openings->kind == PATTERN_NONE)) {
        const uint32_t last = report->counts_losses ? report->balls : openings->searched;
        sink_format(&text, "The opener loses %s of the piles from 1 to %s.",
                    number_grouped(openings_count_losses(openings, last)).text,
                    number_grouped(last).text);
        sink_wrap_and_free(out, &text, "", terminal_width());
    }

    openings_explain(&text, openings);
    terminal_print_paragraphs(out, &text);
    print_formula(out, openings);
    sink_char(out, '\n');
    rules_describe(out, openings->game, "", terminal_width());
}

/* Standard output stays JSON, so a caution goes to standard error. */
static bool answer_in_json(struct sink *out, const struct report *report, struct error *error) {
    const struct openings *const openings = &report->openings;
    if (openings->value == VALUE_GRUNDY && openings_end(openings) > MAX_GRUNDY_BALLS + 1) {
        return FAIL(error,
                    "the Grundy value is the remainder when the pile is divided by %" PRIu64
                    ", and so many values are too long to list; drop --format json",
                    openings->cycle.period);
    }
    struct sink text = {0};
    caution(&text, report);
    note_and_free(&text);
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
    openings_free(&report.openings);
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
