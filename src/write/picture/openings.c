#include "write/picture/openings.h"

#include <string.h>

#include "base/number.h"
#include "write/picture/plot.h"

enum { LABEL_HEIGHT = 13, ARROW_WIDTH = 13 };

void openings_draw_arrow(struct sink *sink, uint32_t x, uint32_t y) {
    sink_format(sink, "<path d=\"M%u %ul8 -4v8z\"/>", x, y);
}

/* The first losing opening from `balls` up; one past the table's last pile if there is none. */
static uint32_t next_opening(const struct table *table, uint32_t balls) {
    while (balls <= table->balls && table_opening_wins(table, balls)) {
        balls++;
    }
    return balls;
}

/* Takes the first lane that is free at `y`, or returns OPENING_LANES. Each entry of `free_from` is
 * the height from which its lane is free again. */
static uint32_t take_lane(uint32_t *free_from, uint32_t y) {
    uint32_t lane = 0;
    while (lane < OPENING_LANES && y < free_from[lane]) {
        lane++;
    }
    if (lane < OPENING_LANES) {
        free_from[lane] = y + LABEL_HEIGHT;
    }
    return lane;
}

static bool all_fit(const struct table *table) {
    uint32_t free_from[OPENING_LANES] = {0};
    for (uint32_t balls = 0; (balls = next_opening(table, balls)) <= table->balls; balls++) {
        if (take_lane(free_from, plot_middle(balls, table->balls + 1)) == OPENING_LANES) {
            return false;
        }
    }
    return true;
}

/* To number only some of a crowd would suggest a pattern that is not there, so a crowd
 * gets none. */
bool openings_draw(struct sink *sink, const struct table *table, uint32_t x, uint32_t top) {
    const uint32_t rows = table->balls + 1;
    const bool numbers_all = all_fit(table);
    uint32_t free_from[OPENING_LANES] = {0};
    uint32_t clear_from = 0;
    for (uint32_t balls = next_opening(table, 0); balls < rows;) {
        const uint32_t next = next_opening(table, balls + 1);
        const uint32_t y = plot_middle(balls, rows);
        const bool stands_clear =
            y >= clear_from && (next == rows || plot_middle(next, rows) >= y + LABEL_HEIGHT);
        openings_draw_arrow(sink, x, top + y);
        if (numbers_all || stands_clear) {
            sink_format(sink, "<text x=\"%u\" y=\"%u\">%u</text>",
                        x + ARROW_WIDTH + OPENING_LANE_WIDTH * take_lane(free_from, y), top + y + 4,
                        balls);
        }
        sink_char(sink, '\n');
        clear_from = y + LABEL_HEIGHT;
        balls = next;
    }
    return numbers_all;
}

void openings_list(struct sink *sink, const struct table *table, size_t width) {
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
