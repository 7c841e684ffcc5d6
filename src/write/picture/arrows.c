#include "write/picture/arrows.h"

#include "base/number.h"
#include "write/picture/plot.h"

/* In pixels, and then in characters. */
enum { FONT_SIZE = 11, LABEL_HEIGHT = 10, ARROW_WIDTH = 13, MAX_LABEL_LENGTH = 20 };

void arrows_draw_one(struct sink *sink, uint32_t x, uint32_t y, bool is_hollow) {
    if (is_hollow) {
        sink_format(sink, "<path d=\"M%u %ul8 -4v8z\" fill=\"#fff\" stroke=\"#222\"/>", x, y);
    } else {
        sink_format(sink, "<path d=\"M%u %ul8 -4v8z\"/>", x, y);
    }
}

/* The first losing opening from `balls` up; one past the table's last pile if there is none. */
static uint32_t next_opening(const struct table *table, uint32_t balls) {
    while (balls <= table->balls && table_opening_wins(table, balls)) {
        balls++;
    }
    return balls;
}

/* The openings whose arrows stand too close for a number each. They share one label, which starts
 * beside the first of them. */
struct group {
    uint32_t first;
    uint32_t next; /* the first opening after them */
    uint32_t count;
    size_t label_length;
};

static struct group find_group(const struct table *table, uint32_t first) {
    const uint32_t rows = table->balls + 1;
    struct group group = {first, first, 0, 0};
    while (group.next < rows &&
           plot_middle(group.next, rows) < plot_middle(first, rows) + LABEL_HEIGHT) {
        group.label_length += number_digits(group.next) + (group.count++ > 0 ? strlen(", ") : 0);
        group.next = next_opening(table, group.next + 1);
    }
    return group;
}

static bool all_fit(const struct table *table) {
    for (uint32_t balls = next_opening(table, 0); balls <= table->balls;) {
        const struct group group = find_group(table, balls);
        if (group.label_length > MAX_LABEL_LENGTH) {
            return false;
        }
        balls = group.next;
    }
    return true;
}

static void draw_label(struct sink *sink, const struct table *table, struct group group, uint32_t x,
                       uint32_t y) {
    sink_format(sink, "<text x=\"%u\" y=\"%u\" font-size=\"%d\">", x + ARROW_WIDTH, y + 4,
                FONT_SIZE);
    for (uint32_t balls = group.first; balls < group.next; balls = next_opening(table, balls + 1)) {
        sink_separate(sink, balls - group.first, ", ");
        sink_number(sink, balls);
    }
    sink_put(sink, "</text>");
}

/* To number only some of a crowd would suggest a pattern that is not there. So if not all fit, only
 * those that stand clear on both sides get a number. */
struct arrows_drawn arrows_draw(struct sink *sink, const struct table *table, uint32_t x,
                                uint32_t top) {
    const uint32_t rows = table->balls + 1;
    struct arrows_drawn drawn = {.numbers_all = all_fit(table)};
    uint32_t clear_from = 0;
    for (uint32_t balls = next_opening(table, 0); balls < rows;) {
        const struct group group = find_group(table, balls);
        const uint32_t y = plot_middle(balls, rows);
        if (drawn.numbers_all || (group.count == 1 && y >= clear_from)) {
            draw_label(sink, table, group, x, top + y);
        }
        for (; balls < group.next; balls = next_opening(table, balls + 1)) {
            const bool is_hollow = balls > 0 && game_opening_limit(table->game, balls) == 0;
            arrows_draw_one(sink, x, top + plot_middle(balls, rows), is_hollow);
            drawn.has_hollow |= is_hollow;
            clear_from = plot_middle(balls, rows) + LABEL_HEIGHT;
        }
        sink_char(sink, '\n');
    }
    return drawn;
}

void arrows_list_piles(struct sink *sink, const struct table *table, size_t width) {
    const char *separator = ": ";
    size_t used = 0;
    for (uint32_t balls = 0; (balls = next_opening(table, balls)) <= table->balls; balls++) {
        used += strlen(separator) + number_digits(balls);
        if (used > width) {
            sink_put(sink, ", ...");
            return;
        }
        sink_format(sink, "%s%u", separator, balls);
        separator = ", ";
    }
}
