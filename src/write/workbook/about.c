/* The sheet About: a look-up, the rules, the pattern, the legend and the command. */
#include <string.h>

#include "words/pattern.h"
#include "words/rules.h"
#include "write/recipe.h"
#include "write/workbook/draft.h"

/* The look-up's rows, from 0. The formulas know them as B4 to B8. */
enum { BALLS_ROW = 3, LIMIT_ROW, VERDICT_ROW, TAKE_ROW, USED_LIMIT_ROW };

enum { RULES_WIDTH = 100 };

#define WINS "the player to move wins"
#define LOSES "the player to move loses"

struct about {
    struct draft *draft;
    lxw_worksheet *sheet;
    uint32_t row;
};

static void release(struct draft *draft, struct sink *sink) {
    draft_check(draft, sink_free(sink) ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
}

/* Writes the text of `sink` and frees it. */
static void put_gathered(const struct about *about, struct sink *sink, lxw_format *format) {
    draft_put_text(about->draft, about->sheet, about->row, 0, sink_text(sink), format);
    release(about->draft, sink);
}

static void put_heading(struct about *about, const char *heading) {
    draft_put_text(about->draft, about->sheet, about->row + 1, 0, heading, about->draft->heading);
    about->row += 2;
}

static void put_formula(const struct about *about, uint32_t row, const char *label,
                        const char *formula, int64_t result, const char *note) {
    struct draft *const draft = about->draft;
    draft_put_text(draft, about->sheet, row, 0, label, NULL);
    draft_check(draft, worksheet_write_formula_num(about->sheet, row, 1, formula, draft->centred,
                                                   (double)result));
    draft->cell_count++;
    draft_put_text(draft, about->sheet, row, 2, note, draft->note);
}

/* The pile is found by its number, so sorting the sheet Piles does no harm. Each formula carries
 * its first result, for programs that do not calculate. */
static void put_look_up(struct about *about) {
    static const char limit_formula[] =
        "=IF(OR(COUNT(B4)=0,COUNTIF(Piles!A:A,B4)=0),\"\",IF(TRIM(B5)=\"\","
        "VLOOKUP(B4,Piles!A:C,3,FALSE),IF(AND(ISNUMBER(B5),B5>=0),B5,\"\")))";
    static const char take_formula[] =
        "=IF(B8=\"\",\"\",IF(VLOOKUP(B4,Piles!A:B,2,FALSE)<=B8,VLOOKUP(B4,Piles!A:B,2,FALSE),0))";
    struct draft *const draft = about->draft;
    lxw_worksheet *const sheet = about->sheet;
    const struct table *const table = draft->cells->table;
    const uint32_t balls = table->balls;
    const uint32_t limit = game_opening_limit(table->game, balls);

    struct sink verdict = {0};
    sink_format(&verdict, "=IF(B7=\"\",\"type 0 to %u balls, and a limit or none\",IF(", balls);
    sink_format(&verdict, table->game->misere ? "OR(B7>0,MIN(B4,B8)<%u)" : "B7>0",
                takes_smallest(&table->game->takes));
    sink_put(&verdict, ",\"" WINS "\",\"" LOSES "\"))");

    draft_put_text(draft, sheet, BALLS_ROW, 0, "balls", NULL);
    draft_put_number(draft, sheet, BALLS_ROW, 1, balls, draft->input);
    draft_put_text(draft, sheet, LIMIT_ROW, 0, "limit", NULL);
    draft_put_text(draft, sheet, LIMIT_ROW, 1, "", draft->input);
    draft_put_text(draft, sheet, LIMIT_ROW, 2, "leave it empty for the opening", draft->note);
    draft_put_text(draft, sheet, VERDICT_ROW, 0, "verdict", NULL);
    draft_check(draft, worksheet_write_formula_str(sheet, VERDICT_ROW, 1, sink_text(&verdict),
                                                   draft->centred,
                                                   table_wins(table, balls, limit) ? WINS : LOSES));
    draft->cell_count++;
    release(draft, &verdict);
    put_formula(about, TAKE_ROW, "take", take_formula, table_winning_take(table, balls, limit),
                "the smallest winning take; 0 if none");
    put_formula(about, USED_LIMIT_ROW, "limit used", limit_formula, limit,
                "yours, or else the opening's");
    about->row = USED_LIMIT_ROW + 1;
}

static void put_look_up_by_pile(struct about *about) {
    struct draft *const draft = about->draft;
    const uint32_t balls = draft->request->balls;
    draft_put_text(draft, about->sheet, BALLS_ROW, 0, "balls", NULL);
    draft_put_number(draft, about->sheet, BALLS_ROW, 1, balls, draft->input);
    put_formula(about, BALLS_ROW + 1, value_names[draft->cells->value],
                "=IF(OR(COUNT(B4)=0,COUNTIF(Piles!A:A,B4)=0),\"no such "
                "pile\",VLOOKUP(B4,Piles!A:B,2,FALSE))",
                cells_opening(draft->cells, balls), "at the pile's opening");
    about->row = BALLS_ROW + 2;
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
    release(about->draft, words);
}

static void put_rules_and_pattern(struct about *about) {
    const struct request *const request = about->draft->request;
    struct sink words = {0};
    put_heading(about, "Rules");
    rules_describe(&words, request->game, "", RULES_WIDTH);
    put_lines(about, &words);
    if (request->finding->is_proved) {
        put_heading(about, "Pattern");
        finding_describe(&words, request->finding, RULES_WIDTH);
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
        sink_put(&text, "Piles has a row for each pile, with the value of its opening.");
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

void draft_add_about(struct draft *draft) {
    struct about about = {draft, draft_add_sheet(draft, "About"), 0};
    if (about.sheet == NULL) {
        return;
    }
    draft_check(draft, worksheet_set_column(about.sheet, 0, 0, 14, NULL));
    draft_check(draft, worksheet_set_column(about.sheet, 1, 1, 40, NULL));
    worksheet_gridlines(about.sheet, LXW_HIDE_ALL_GRIDLINES);
    worksheet_fit_to_pages(about.sheet, 1, 0);

    struct sink text = {0};
    sink_format(&text, "%s, piles 0 to %u", draft->legend.title, draft->request->balls);
    put_gathered(&about, &text, draft->title);
    about.row++;
    if (draft->request->shape == SHAPE_PILES) {
        put_heading(&about, "Look up a pile: change the yellow cell");
        put_look_up_by_pile(&about);
    } else {
        put_heading(&about, "Look up a position: change the two yellow cells");
        put_look_up(&about);
    }
    put_rules_and_pattern(&about);
    put_heading(&about, "Legend");
    put_legend(&about);
    put_heading(&about, "Command");
    recipe_print(&text, draft->request);
    put_gathered(&about, &text, NULL);
}
