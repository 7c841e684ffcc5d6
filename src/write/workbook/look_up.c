/* The look-up on the sheet About: yellow cells to type in, and formulas that answer. */
#include "write/sheet.h"
#include "write/workbook/draft.h"
#include "write/writers.h"

/* The look-up's rows, from 0. The formulas know them as B4 to B8. */
enum { BALLS_ROW = 3, LIMIT_ROW, VERDICT_ROW, TAKE_ROW, USED_LIMIT_ROW };

#define WINS "the player to move wins"
#define LOSES "the player to move loses"
#define OPENER_TAKES "the opener wins by taking "
#define OPENER_IS_STUCK "the opener cannot move, and so wins"
#define OPENER_LOSES "the opener loses"

static void put_formula(struct draft *draft, lxw_worksheet *sheet, uint32_t row, const char *label,
                        const char *formula, int64_t result, const char *note) {
    draft_put_text(draft, sheet, row, 0, label, NULL);
    draft_check(
        draft, worksheet_write_formula_num(sheet, row, 1, formula, draft->centred, (double)result));
    draft->cell_count++;
    draft_put_text(draft, sheet, row, 2, note, draft->note);
}

/* Frees the formula. */
static void put_verdict(struct draft *draft, lxw_worksheet *sheet, struct sink *formula,
                        const char *result) {
    draft_put_text(draft, sheet, VERDICT_ROW, 0, "verdict", NULL);
    draft_check(draft, worksheet_write_formula_str(sheet, VERDICT_ROW, 1, sink_text(formula),
                                                   draft->centred, result));
    draft->cell_count++;
    sink_free(formula);
}

/* The pile is found by its number, so sorting the sheet Piles does no harm. Each formula carries
 * its first result, for programs that do not calculate. */
static uint32_t put_look_up(struct draft *draft, lxw_worksheet *sheet) {
    static const char limit_formula[] =
        "=IF(OR(COUNT(B4)=0,COUNTIF(Piles!A:A,B4)=0),\"\",IF(TRIM(B5)=\"\","
        "VLOOKUP(B4,Piles!A:C,3,FALSE),IF(AND(ISNUMBER(B5),B5>=0),B5,\"\")))";
    static const char take_formula[] =
        "=IF(B8=\"\",\"\",IF(VLOOKUP(B4,Piles!A:B,2,FALSE)<=B8,VLOOKUP(B4,Piles!A:B,2,FALSE),0))";
    const struct table *const table = draft->cells->table;
    const uint32_t balls = table->balls;
    const uint32_t limit = game_opening_limit(table->game, balls);

    struct sink verdict = {0};
    sink_format(&verdict, "=IF(B7=\"\",\"type 0 to %u balls, and a limit or none\",IF(", balls);
    if (draft_lists_first_takes(draft)) {
        sink_put(&verdict,
                 "OR(B7>0,VLOOKUP(B4,Piles!A:F,6,FALSE)=0,B8<VLOOKUP(B4,Piles!A:F,6,FALSE))");
    } else if (table->game->misere) {
        sink_format(&verdict, "OR(B7>0,MIN(B4,B8)<%u)", runs_smallest(table->fixed_takes));
    } else {
        sink_put(&verdict, "B7>0");
    }
    sink_put(&verdict, ",\"" WINS "\",\"" LOSES "\"))");

    draft_put_text(draft, sheet, BALLS_ROW, 0, "balls", NULL);
    draft_put_number(draft, sheet, BALLS_ROW, 1, balls, draft->input);
    draft_put_text(draft, sheet, LIMIT_ROW, 0, "limit", NULL);
    draft_put_text(draft, sheet, LIMIT_ROW, 1, "", draft->input);
    draft_put_text(draft, sheet, LIMIT_ROW, 2,
                   "the most that may be taken; empty for the first move", draft->note);
    put_verdict(draft, sheet, &verdict, table_wins(table, balls, limit) ? WINS : LOSES);
    put_formula(draft, sheet, TAKE_ROW, "take", take_formula,
                table_winning_take(table, balls, limit), "the smallest winning take; 0 if none");
    put_formula(draft, sheet, USED_LIMIT_ROW, "limit used", limit_formula, limit,
                "yours, or else that of the first move");
    return USED_LIMIT_ROW + 1;
}

/* The take is read from the lower block of the sheet Pattern. */
static void put_verdict_by_pile(struct draft *draft, lxw_worksheet *sheet,
                                struct pattern_sheet layout) {
    struct sink take = {0};
    sink_put(&take, "INDEX(Pattern!");
    sheet_print_cell(&take, layout.first_take_row + 1, 1);
    sink_char(&take, ':');
    sheet_print_cell(&take, layout.first_take_row + layout.rows, layout.columns);
    sink_format(&take, ",INT(B4/%u)+1,MOD(B4,%u)+1)", layout.columns, layout.columns);
    const char *const cell = sink_text(&take);
    struct sink formula = {0};
    sink_format(&formula,
                "=IF(ISNUMBER(B5),IF(ISNUMBER(%s),IF(%s>0,\"" OPENER_TAKES
                "\"&%s,\"" OPENER_IS_STUCK "\"),\"" OPENER_LOSES "\"),\"\")",
                cell, cell, cell);
    sink_free(&take);

    const struct table *const table = draft->cells->table;
    const uint32_t winning =
        table_winning_take(table, table->balls, game_opening_limit(table->game, table->balls));
    struct sink result = {0};
    if (winning > 0) {
        sink_format(&result, OPENER_TAKES "%u", winning);
    } else if (table_opening_wins(table, table->balls)) {
        sink_put(&result, OPENER_IS_STUCK);
    } else {
        sink_put(&result, OPENER_LOSES);
    }
    put_verdict(draft, sheet, &formula, sink_text(&result));
    sink_free(&result);
}

static uint32_t put_look_up_by_pile(struct draft *draft, lxw_worksheet *sheet) {
    const uint32_t balls = draft->request->balls;
    draft_put_text(draft, sheet, BALLS_ROW, 0, "balls", NULL);
    draft_put_number(draft, sheet, BALLS_ROW, 1, balls, draft->input);
    put_formula(draft, sheet, BALLS_ROW + 1, value_names[draft->cells->value],
                "=IF(OR(COUNT(B4)=0,COUNTIF(Piles!A:A,B4)=0),\"no such "
                "pile\",VLOOKUP(B4,Piles!A:B,2,FALSE))",
                cells_opening(draft->cells, balls), "on the first move");
    const struct pattern_sheet layout = pattern_sheet_lay_out(draft->request);
    if (layout.columns == 0) {
        return VERDICT_ROW;
    }
    put_verdict_by_pile(draft, sheet, layout);
    return VERDICT_ROW + 1;
}

uint32_t draft_put_look_up(struct draft *draft, lxw_worksheet *sheet) {
    return (draft->request->shape == SHAPE_PILES ? put_look_up_by_pile : put_look_up)(draft, sheet);
}
