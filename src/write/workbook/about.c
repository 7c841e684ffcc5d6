/* The sheet About: a look-up, the rules, the pattern, the legend and the command. */

#include "base/number.h"
#include "words/words.h"
#include "write/recipe.h"
#include "write/sheet.h"
#include "write/workbook/draft.h"

enum { RULES_WIDTH = 100 };

struct about {
    struct draft *draft;
    lxw_worksheet *sheet;
    uint32_t row;
};

/* Writes the text of `sink` and frees it. */
static void put_gathered(const struct about *about, struct sink *sink, lxw_format *format) {
    draft_put_text(about->draft, about->sheet, about->row, 0, sink_text(sink), format);
    sink_free(sink);
}

static void put_heading(struct about *about, const char *heading) {
    draft_put_text(about->draft, about->sheet, about->row + 1, 0, heading, about->draft->heading);
    about->row += 2;
}

/* Writes each line of `words` in a row of its own, and frees it. */
static void put_lines(struct about *about, struct sink *words) {
    for (const char *at = sink_text(words); *at != '\0'; about->row++) {
        const size_t length = strcspn(at, "\n");
        struct sink line = {0};
        sink_write(&line, at, length);
        put_gathered(about, &line, NULL);
        at += length + 1;
    }
    sink_free(words);
}

static void put_rules_and_pattern(struct about *about) {
    const struct request *const request = about->draft->request;
    struct sink words = {0};
    put_heading(about, "Rules");
    rules_describe(&words, request->game, "", RULES_WIDTH);
    put_lines(about, &words);
    if (request->openings->is_proved) {
        put_heading(about, "Pattern");
        openings_describe(&words, request->openings, RULES_WIDTH);
        put_lines(about, &words);
    }
}

static void put_legend(struct about *about) {
    struct draft *const draft = about->draft;
    struct sink text = {0};
    const bool has_grid = draft->request->shape != SHAPE_PILES;
    if (has_grid) {
        sink_format(&text, "Table has a row for each pile and a column for each %s.",
                    value_axis(draft->cells->value));
    } else {
        sink_put(&text, "Piles has a row for each pile, with its value on the first move.");
    }
    put_gathered(about, &text, NULL);
    for (size_t i = 0; i < draft->legend.count; i++) {
        const struct shade *const shade = &draft->legend.shades[i];
        about->row++;
        if (shade->first == shade->last) {
            draft_put_number(draft, about->sheet, about->row, 0, shade->first, draft->shades[i]);
        } else {
            legend_print_values(&text, shade);
            put_gathered(about, &text, draft->shades[i]);
        }
        if (shade->meaning != NULL) {
            draft_put_text(draft, about->sheet, about->row, 1, shade->meaning, draft->note);
        }
    }
    about->row++;
    if (has_grid) {
        draft_put_text(draft, about->sheet, about->row, 0, "Piles", draft->marked);
        draft_put_text(draft, about->sheet, about->row++, 1,
                       "a losing opening: the opener loses this pile", draft->note);
    }
}

static void put_columns_of_piles(struct about *about) {
    struct sink text = {0};
    put_heading(about, "The columns of Piles");
    sink_put(&text, "balls: the pile.\n");
    if (about->draft->request->shape == SHAPE_PILES) {
        sink_format(&text, "%s: the pile's value on the first move, as in the legend.\n",
                    value_names[about->draft->cells->value]);
    } else {
        sink_put(
            &text,
            "smallest_winning_take: the smallest take that would win; 0 if none. It ignores the "
            "limit, so it may not be allowed.\n"
            "opening_limit: the most that the opener may take.\n"
            "opening_wins: 1 if the opener wins, and 0 if the opener loses.\n"
            "opening_take: the smallest take that the opener may make and that wins; 0 if none.\n");
    }
    if (draft_lists_first_takes(about->draft)) {
        sink_put(&text, "smallest_legal_take: the smallest take that the pile allows; 0 if none. "
                        "It ignores the limit too.\n");
    }
    put_lines(about, &text);
}

static void put_pattern_sheet_note(struct about *about) {
    const struct request *const request = about->draft->request;
    const uint64_t period = request->openings->cycle.period;
    const bool is_by_pile = request->shape == SHAPE_PILES;
    if (!draft_wants_pattern(request)) {
        return;
    }
    struct sink text = {0};
    if (!is_by_pile && request->value != VALUE_TAKE) {
        sink_put(&text, "In this game the pile alone decides. In Table, only the column of its "
                        "opening_limit counts.\n");
    }
    const bool is_left_out = pattern_sheet_lay_out(request).columns == 0;
    const struct grouped most = number_grouped(MAX_PATTERN_SHEET_BALLS);
    if (is_left_out && is_by_pile) {
        sink_format(&text,
                    "The sheet Pattern and the look-up's verdict were left out, since they stop at "
                    "%s balls.\n",
                    most.text);
    } else if (is_left_out) {
        sink_format(&text, "The sheet Pattern was left out, since it stops at %s balls.\n",
                    most.text);
    } else {
        sink_put(&text, "Pattern lays the same piles out in rows, and below them the smallest "
                        "winning take of each.\n");
        if (period > MAX_PATTERN_SHEET_COLUMNS && !(is_by_pile && request->columns > 0)) {
            sink_format(&text,
                        "The period of %s is too wide to stand in columns there, so that layout "
                        "was left out.\n",
                        number_grouped(period).text);
        }
    }
    put_lines(about, &text);
}

void draft_add_about(struct draft *draft) {
    struct about about = {draft, draft_add_sheet(draft, "About"), 0};
    if (about.sheet == NULL) {
        return;
    }
    draft_check(draft, worksheet_set_column(about.sheet, 0, 0, 14, NULL));
    draft_check(draft, worksheet_set_column(about.sheet, 1, 1, 40, NULL));
    worksheet_gridlines(about.sheet, LXW_HIDE_ALL_GRIDLINES);
    draft_set_up_pages(draft, about.sheet, draft->legend.title, 0);

    struct sink text = {0};
    sink_format(&text, "%s, piles 0 to %u", draft->legend.title, draft->request->balls);
    put_gathered(&about, &text, draft->title);
    about.row++;
    put_heading(&about, draft->request->shape == SHAPE_PILES
                            ? "Look up a pile: change the yellow cell"
                            : "Look up a position: change the two yellow cells");
    about.row = draft_put_look_up(draft, about.sheet);
    put_rules_and_pattern(&about);
    put_heading(&about, "Legend");
    put_legend(&about);
    put_pattern_sheet_note(&about);
    put_columns_of_piles(&about);
    put_heading(&about, "Command");
    recipe_print(&text, draft->request);
    put_gathered(&about, &text, NULL);
}
