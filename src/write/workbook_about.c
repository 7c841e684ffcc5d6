/* The sheet About: a look-up, the rules, the legend and the command. */
#include <string.h>

#include "game/words.h"
#include "write/recipe.h"
#include "write/workbook_book.h"

/* The look-up's rows, from 0. The formulas know them as B4 to B7. */
enum { BALLS_ROW = 3, LIMIT_ROW, VERDICT_ROW, TAKE_ROW };

enum { RULES_WIDTH = 100 };

#define WINS "the player to move wins"
#define LOSES "the player to move loses"

struct about {
    struct book *book;
    lxw_worksheet *sheet;
    uint32_t row;
};

static void release(struct book *book, struct sink *sink) {
    book_check(book, sink_free(sink) ? LXW_NO_ERROR : LXW_ERROR_MEMORY_MALLOC_FAILED);
}

/* Writes the text of `sink` and frees it. */
static void put_gathered(const struct about *about, struct sink *sink, lxw_format *format) {
    book_put_text(about->book, about->sheet, about->row, 0, sink_text(sink), format);
    release(about->book, sink);
}

static void put_heading(struct about *about, const char *heading) {
    book_put_text(about->book, about->sheet, about->row + 1, 0, heading, about->book->heading);
    about->row += 2;
}

/* The pile is found by its number, so sorting the sheet Piles does no harm. Each formula carries
 * its first result, for programs that do not calculate. */
static void put_look_up(struct about *about) {
    static const char take_formula[] =
        "=IF(OR(COUNT(B4:B5)<2,MIN(B4:B5)<0,COUNTIF(Piles!A:A,B4)=0),\"\","
        "IF(VLOOKUP(B4,Piles!A:B,2,FALSE)<=B5,VLOOKUP(B4,Piles!A:B,2,FALSE),0))";
    struct book *const book = about->book;
    lxw_worksheet *const sheet = about->sheet;
    const struct table *const table = book->cells->table;
    const uint32_t balls = table->balls;
    const uint32_t limit = game_opening_limit(table->game, balls);

    struct sink verdict = {0};
    sink_format(&verdict, "=IF(B7=\"\",\"type 0 to %u balls and a limit\",IF(", balls);
    sink_format(&verdict, table->game->misere ? "OR(B7>0,MIN(B4:B5)<%u)" : "B7>0",
                takes_smallest(&table->game->takes));
    sink_put(&verdict, ",\"" WINS "\",\"" LOSES "\"))");

    book_put_text(book, sheet, BALLS_ROW, 0, "balls", NULL);
    book_put_number(book, sheet, BALLS_ROW, 1, balls, book->input);
    book_put_text(book, sheet, LIMIT_ROW, 0, "limit", NULL);
    book_put_number(book, sheet, LIMIT_ROW, 1, limit, book->input);
    book_put_text(book, sheet, VERDICT_ROW, 0, "verdict", NULL);
    book_check(book, worksheet_write_formula_str(sheet, VERDICT_ROW, 1, sink_text(&verdict),
                                                 book->centred,
                                                 table_wins(table, balls, limit) ? WINS : LOSES));
    book_put_text(book, sheet, TAKE_ROW, 0, "take", NULL);
    book_check(book, worksheet_write_formula_num(sheet, TAKE_ROW, 1, take_formula, book->centred,
                                                 table_winning_take(table, balls, limit)));
    book_put_text(book, sheet, TAKE_ROW, 2, "the smallest winning take; 0 if none", book->note);
    book->cell_count += 2;
    release(book, &verdict);
    about->row = TAKE_ROW + 1;
}

static void put_rules(struct about *about) {
    struct sink words = {0};
    words_describe(&words, about->book->request->game, "", RULES_WIDTH);
    for (const char *at = sink_text(&words); *at != '\0'; about->row++) {
        const size_t length = strcspn(at, "\n");
        struct sink line = {0};
        sink_write(&line, at, length);
        put_gathered(about, &line, NULL);
        at += length + 1;
    }
    release(about->book, &words);
}

static void put_legend(struct about *about) {
    struct book *const book = about->book;
    struct sink text = {0};
    sink_format(&text, "Table has a row for each pile and a column for each %s.",
                value_axis(book->cells->value));
    put_gathered(about, &text, NULL);
    for (size_t i = 0; i < book->legend.count; i++) {
        const struct shade *const shade = &book->legend.shades[i];
        about->row++;
        if (shade->first == shade->last) {
            book_put_number(book, about->sheet, about->row, 0, shade->first, book->shades[i]);
        } else {
            legend_print_values(&text, shade);
            put_gathered(about, &text, book->shades[i]);
        }
        if (shade->meaning != NULL) {
            book_put_text(book, about->sheet, about->row, 1, shade->meaning, book->note);
        }
    }
    book_put_text(book, about->sheet, about->row + 1, 0, "Piles", book->marked);
    book_put_text(book, about->sheet, about->row + 1, 1,
                  "a losing opening: the opener loses this pile", book->note);
    about->row += 2;
}

void book_add_about(struct book *book) {
    struct about about = {book, book_add_sheet(book, "About"), 0};
    if (about.sheet == NULL) {
        return;
    }
    book_check(book, worksheet_set_column(about.sheet, 0, 0, 14, NULL));
    book_check(book, worksheet_set_column(about.sheet, 1, 1, 34, NULL));
    worksheet_gridlines(about.sheet, LXW_HIDE_ALL_GRIDLINES);
    worksheet_fit_to_pages(about.sheet, 1, 0);

    struct sink text = {0};
    sink_format(&text, "%s, piles 0 to %u", book->legend.title, book->request->balls);
    put_gathered(&about, &text, book->title);
    about.row++;
    put_heading(&about, "Look up a position: change the two yellow cells");
    put_look_up(&about);
    put_heading(&about, "Rules");
    put_rules(&about);
    put_heading(&about, "Legend");
    put_legend(&about);
    put_heading(&about, "Command");
    recipe_print(&text, book->request);
    put_gathered(&about, &text, NULL);
}
