#include "write/picture/squares.h"

#include "base/number.h"
#include "write/picture/plot.h"

/* In pixels. */
enum {
    SMALLEST = 6,
    LARGEST = 44,
    TALLEST = 4000,
    DIGIT_WIDTH = 8,
    LABEL_HEIGHT = 14,
    BASELINE = 4
};

struct squares squares_lay_out(uint32_t balls, uint32_t columns) {
    const uint32_t rows = balls / columns + 1;
    const uint32_t size = min_u32(min_u32(PLOT_SIZE / columns, TALLEST / rows), LARGEST);
    return (struct squares){columns, rows, max_u32(size, SMALLEST)};
}

/* Where labels that need this much room cannot stand at every square, they stand at round ones. */
static uint32_t label_step(struct squares squares, uint32_t room) {
    return plot_round_step((room + squares.size - 1) / squares.size);
}

static void draw_labels(struct sink *sink, struct squares squares, uint32_t left, uint32_t top) {
    const uint32_t size = squares.size;
    sink_format(sink,
                "<g fill=\"#555\" text-anchor=\"end\">\n"
                "<text x=\"%u\" y=\"%u\" font-weight=\"bold\">balls</text>\n",
                left - 12, top - 8);
    for (uint32_t row = 0; row < squares.rows; row += label_step(squares, LABEL_HEIGHT)) {
        sink_format(sink, "<text x=\"%u\" y=\"%u\">%u</text>\n", left - 12,
                    top + row * size + size / 2 + BASELINE, row * squares.columns);
    }
    sink_put(sink, "</g>\n<g fill=\"#555\" text-anchor=\"middle\">\n");
    const uint32_t step =
        label_step(squares, DIGIT_WIDTH * (number_digits(squares.columns - 1) + 1) + 4);
    for (uint32_t column = 0; column < squares.columns; column += step) {
        sink_format(sink, "<text x=\"%u\" y=\"%u\">+%u</text>\n", left + column * size + size / 2,
                    top - 8, column);
    }
    sink_put(sink, "</g>\n");
}

/* If there is room, a square holds its value, or its pile where the colour says all of
 * the value. */
void squares_draw(struct sink *sink, struct squares squares, const struct cells *cells,
                  const struct legend *legend, uint32_t left, uint32_t top) {
    const uint32_t size = squares.size;
    const uint32_t largest = legend->is_scale ? legend_largest(legend) : cells->table->balls;
    const bool has_numbers =
        size >= max_u32(DIGIT_WIDTH * number_digits(largest) + 2, LABEL_HEIGHT);
    draw_labels(sink, squares, left, top);
    sink_put(sink, "<g text-anchor=\"middle\">\n");
    for (uint32_t balls = 0; balls <= cells->table->balls; balls++) {
        const int32_t value = cells_opening(cells, balls);
        const struct colour *const colour = legend->shades[legend_find(legend, value)].colour;
        const uint32_t x = left + balls % squares.columns * size;
        const uint32_t y = top + balls / squares.columns * size;
        sink_format(sink,
                    "<rect x=\"%u\" y=\"%u\" width=\"%u\" height=\"%u\" fill=\"#%06x\">"
                    "<title>pile %u: %d</title></rect>",
                    x, y, size - 1, size - 1, colour->rgb, balls, value);
        if (has_numbers) {
            sink_format(sink, "<text x=\"%u\" y=\"%u\"", x + size / 2, y + size / 2 + BASELINE);
            if (colour->is_dark) {
                sink_put(sink, " fill=\"#fff\"");
            }
            sink_format(sink, ">%u</text>", legend->is_scale ? (uint32_t)value : balls);
        }
        sink_char(sink, '\n');
    }
    sink_put(sink, "</g>\n");
}
