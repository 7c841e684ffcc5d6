/* Writes the SVG picture: the title, the rules, the plot and the legend. The picture has its own
 * white card, so that it reads the same on light and dark pages. Every coordinate is a whole
 * number, so no locale or rounding mode can change a byte. */
#include "write/writers.h"

#include "base/number.h"
#include "words/words.h"
#include "write/picture/arrows.h"
#include "write/picture/plot.h"
#include "write/picture/squares.h"
#include "write/pile_rows.h"
#include "write/recipe.h"

enum { MAX_PICTURE_BALLS = 4096, MAX_RULED_BALLS = 50, MAX_TICKS = 17 };
enum { RULES_WIDTH = 96, PATTERN_WIDTH = 88 }; /* in characters; the pattern is in bold type */

/* In pixels. */
enum {
    MARGIN = 28,
    LINE = 19,
    RULES_TOP = 70,
    PATTERN_GAP = 12,
    PLOT_LEFT = 88,
    PLOT_RIGHT = PLOT_LEFT + PLOT_SIZE,
    WIDTH = PLOT_RIGHT + ARROWS_WIDTH,
    CHARACTER_WIDTH = 7,
    SWATCH = 14
};

struct picture {
    struct sink *sink;
    const struct table *table;
    uint32_t rows;
    uint32_t columns;
    uint32_t top; /* of the plot */
};

bool picture_admit(const struct request *request, struct error *error) {
    if (request->balls <= MAX_PICTURE_BALLS && request->columns > MAX_PICTURE_BALLS + 1) {
        return FAIL(error, "a picture has no more than %s piles in a row; use fewer --columns",
                    number_grouped(MAX_PICTURE_BALLS + 1).text);
    }
    return request->balls <= MAX_PICTURE_BALLS ||
           FAIL(error, "a picture stops at %s balls; use fewer --balls",
                number_grouped(MAX_PICTURE_BALLS).text);
}

static void print_escaped(struct sink *sink, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '<' || text[i] == '>' || text[i] == '&') {
            sink_format(sink, "&#%d;", text[i]);
        } else {
            sink_char(sink, text[i]);
        }
    }
}

static uint32_t tick_step(uint32_t last) {
    return plot_round_step(last / MAX_TICKS + 1);
}

static uint32_t height_of(const char *lines) {
    uint32_t height = 0;
    for (; *lines != '\0'; lines++) {
        height += *lines == '\n' ? LINE : 0;
    }
    return height;
}

static void draw_lines(struct sink *sink, const char *lines, uint32_t y, const char *style) {
    for (; *lines != '\0'; y += LINE) {
        const size_t length = strcspn(lines, "\n");
        sink_format(sink, "<text x=\"%d\" y=\"%u\" %s>", MARGIN, y, style);
        print_escaped(sink, lines, length);
        sink_put(sink, "</text>\n");
        lines += length + 1;
    }
}

static void draw_heading(struct sink *sink, const struct request *request, const char *title) {
    sink_format(sink, "<title>%s, piles 0 to %u</title>\n<desc>", title, request->balls);
    struct sink recipe = {0};
    recipe_print(&recipe, request);
    const char *const command = sink_text(&recipe);
    print_escaped(sink, command, strlen(command));
    sink_free(&recipe);
    sink_format(sink,
                "</desc>\n<rect width=\"100%%\" height=\"100%%\" rx=\"10\" fill=\"#fff\"/>\n"
                "<text x=\"%d\" y=\"44\" font-size=\"22\" font-weight=\"bold\">%s, piles 0 to "
                "%s</text>\n",
                MARGIN, title, number_grouped(request->balls).text);
}

static void draw_plot(const struct picture *picture, const struct cells *cells,
                      const struct legend *legend) {
    struct sink *const sink = picture->sink;
    sink_format(sink,
                "<svg x=\"%d\" y=\"%u\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %u %u\" "
                "preserveAspectRatio=\"none\">\n",
                PLOT_LEFT, picture->top, PLOT_SIZE, PLOT_SIZE, max_u32(picture->columns, 1),
                picture->rows);
    plot_draw_cells(sink, cells, picture->columns, legend);
    if (picture->table->balls <= MAX_RULED_BALLS) {
        sink_put(sink, "<path stroke=\"#fff\" stroke-width=\"0.04\" d=\"M0 0");
        for (uint32_t row = 1; row < picture->rows; row++) {
            sink_format(sink, "M0 %uh%u", row, picture->columns);
        }
        for (uint32_t column = 1; column < picture->columns; column++) {
            sink_format(sink, "M%u 0v%u", column, picture->rows);
        }
        sink_put(sink, "\"/>\n");
    }
    sink_put(sink, "</svg>\n");
}

static void draw_axes(const struct picture *picture, const char *axis) {
    struct sink *const sink = picture->sink;
    const uint32_t top = picture->top;
    sink_format(
        sink,
        "<g text-anchor=\"middle\">\n<text x=\"%d\" y=\"%u\" font-weight=\"bold\">%s</text>\n"
        "<text transform=\"translate(%d %u) rotate(-90)\" font-weight=\"bold\">balls</text>\n",
        PLOT_LEFT + PLOT_SIZE / 2, top - 30, axis, MARGIN + 10, top + PLOT_SIZE / 2);
    uint32_t step = tick_step(picture->columns);
    for (uint32_t k = 1; k <= picture->columns; k = (k / step + 1) * step) {
        const uint32_t x = PLOT_LEFT + plot_middle(k - 1, picture->columns);
        sink_format(sink,
                    "<path stroke=\"#888\" d=\"M%u %uv-4\"/><text x=\"%u\" y=\"%u\">%u</text>\n", x,
                    top, x, top - 9, k);
    }
    sink_put(sink, "</g>\n<g text-anchor=\"end\">\n");
    step = tick_step(picture->rows - 1);
    for (uint32_t balls = 0; balls < picture->rows; balls += step) {
        const uint32_t y = top + plot_middle(balls, picture->rows);
        sink_format(sink,
                    "<path stroke=\"#888\" d=\"M%d %uh-4\"/><text x=\"%d\" y=\"%u\">%u</text>\n",
                    PLOT_LEFT, y, PLOT_LEFT - 8, y + 4, balls);
    }
    sink_put(sink, "</g>\n");
}

/* The shades in one line from `y`. */
static void draw_legend(struct sink *sink, const struct legend *legend, uint32_t y) {
    uint32_t x = MARGIN;
    for (size_t i = 0; i < legend->count; i++) {
        struct sink label = {0};
        if (legend->is_scale) {
            legend_print_values(&label, &legend->shades[i]);
        }
        if (legend->shades[i].meaning != NULL) {
            sink_separate(&label, label.length, ": ");
            sink_put(&label, legend->shades[i].meaning);
        }
        sink_format(sink,
                    "<rect x=\"%u\" y=\"%u\" width=\"%d\" height=\"%d\" fill=\"#%06x\" "
                    "stroke=\"#888\"/><text x=\"%u\" y=\"%u\">%s</text>\n",
                    x, y, SWATCH, SWATCH, legend->shades[i].colour->rgb, x + SWATCH + 6, y + 12,
                    sink_text(&label));
        x += SWATCH + 20 + CHARACTER_WIDTH * (uint32_t)label.length;
        sink_free(&label);
    }
}

/* Opens the picture, with this much room for the table and all that stands below it. Returns the
 * height at which the table starts. */
static uint32_t draw_card(struct sink *sink, const struct request *request, const char *title,
                          uint32_t width, uint32_t room) {
    struct sink rules = {0};
    struct sink pattern = {0};
    rules_describe(&rules, request->game, "", RULES_WIDTH);
    if (request->openings->is_proved) {
        openings_describe(&pattern, request->openings, PATTERN_WIDTH);
    }
    const uint32_t pattern_top =
        RULES_TOP + height_of(sink_text(&rules)) + (pattern.length > 0 ? PATTERN_GAP : 0);
    const uint32_t top =
        pattern_top + height_of(sink_text(&pattern)) + (request->shape == SHAPE_PILES ? 26 : 46);
    sink_format(sink,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" "
                "viewBox=\"0 0 %u %u\" role=\"img\" fill=\"#222\" font-size=\"13\" "
                "font-family=\"Helvetica, Arial, sans-serif\">\n",
                width, top + room, width, top + room);
    draw_heading(sink, request, title);
    draw_lines(sink, sink_text(&rules), RULES_TOP, "fill=\"#555\"");
    draw_lines(sink, sink_text(&pattern), pattern_top, "font-weight=\"bold\"");
    sink_free(&rules);
    sink_free(&pattern);
    return top;
}

static void draw_arrow_key(struct sink *sink, uint32_t y, bool is_hollow, const char *meaning) {
    arrows_draw_one(sink, MARGIN + 3, y - 5, is_hollow);
    sink_format(sink, "<text x=\"%d\" y=\"%u\">%s</text>\n", MARGIN + SWATCH + 6, y, meaning);
}

static void draw_grid(struct sink *sink, const struct request *request, const struct cells *cells,
                      const struct legend *legend) {
    const uint32_t top = draw_card(sink, request, legend->title, WIDTH, PLOT_SIZE + 94 + LINE);
    const uint32_t bottom = top + PLOT_SIZE;
    const struct picture picture = {sink, cells->table, request->balls + 1, request->columns, top};
    draw_plot(&picture, cells, legend);
    draw_axes(&picture, cells->value == VALUE_TAKE ? "take" : "limit: " LIMIT_MEANING);
    const struct arrows_drawn drawn = arrows_draw(sink, cells->table, PLOT_RIGHT + 3, top);
    draw_legend(sink, legend, bottom + 22);
    uint32_t y = bottom + 58;
    draw_arrow_key(sink, y, false, "losing opening: the opener loses this pile");
    if (!drawn.numbers_all) {
        y += LINE;
        sink_format(sink, "<text x=\"%d\" y=\"%u\">They are", MARGIN + SWATCH + 6, y);
        arrows_list_piles(sink, cells->table, RULES_WIDTH);
        sink_put(sink, "</text>\n");
    }
    if (drawn.has_hollow) {
        draw_arrow_key(sink, y + LINE, true,
                       "lost because the opener may take nothing; the limit 0 has no column");
    }
}

static void draw_piles(struct sink *sink, const struct request *request, const struct cells *cells,
                       const struct legend *legend) {
    const uint32_t columns =
        request->columns > 0
            ? request->columns
            : pile_rows_columns(request->openings, request->balls, USUAL_MOST_COLUMNS);
    const struct squares squares = squares_lay_out(request->balls, columns);
    const uint32_t width = max_u32(PLOT_LEFT + columns * squares.size, PLOT_RIGHT) + MARGIN;
    const uint32_t height = squares.rows * squares.size;
    const uint32_t top = draw_card(sink, request, legend->title, width, height + 60);
    squares_draw(sink, squares, cells, legend, PLOT_LEFT, top);
    draw_legend(sink, legend, top + height + 22);
}

bool picture_write(struct sink *sink, const struct request *request, const struct cells *cells,
                   const struct progress *progress, struct error *error) {
    (void)error;
    progress_report(progress, "drawing", 0, 1);
    const struct legend legend = legend_make(cells, request_columns(request));
    (request->shape == SHAPE_PILES ? draw_piles : draw_grid)(sink, request, cells, &legend);
    sink_put(sink, "</svg>\n");
    progress_report(progress, "drawing", 1, 1);
    return true;
}
