/* The commonest shade is the background, and each other one is a path of its runs. */
#include "write/picture/plot.h"

/* libxml2, and so librsvg, gives up on a large file whose attributes are much longer than this
 * makes them. */
enum { RUNS_PER_PATH = 2000 };

/* Runs that are thinner than VISIBLE_PIXELS are thickened, if their shade is so rare that it still
 * covers no more than one part in RARE of the plot. */
enum { VISIBLE_PIXELS = 2, RARE = 12 };

struct plot {
    const struct cells *cells;
    uint32_t columns;
    const struct legend *legend;
};

/* The run from column `first` whose cells share a shade; its value is the shade's index. */
static struct cell_run shade_run(const struct plot *plot, uint32_t balls, uint32_t first) {
    struct cell_run whole = {0};
    while (first + whole.length <= plot->columns) {
        const struct cell_run run =
            cells_run(plot->cells, balls, first + whole.length, plot->columns);
        const int32_t shade = (int32_t)legend_find(plot->legend, run.value);
        if (whole.length > 0 && shade != whole.value) {
            break;
        }
        whole = (struct cell_run){whole.length + run.length, shade};
    }
    return whole;
}

static void draw_shade(struct sink *sink, const struct plot *plot, size_t shade, uint32_t area) {
    const uint32_t rows = plot->cells->table->balls + 1;
    uint32_t thickness = max_u32(VISIBLE_PIXELS * rows / PLOT_SIZE, 1);
    while (thickness > 1 && (uint64_t)area * thickness * RARE > (uint64_t)rows * plot->columns) {
        thickness--;
    }
    uint32_t drawn = 0;
    for (uint32_t balls = 0; balls < rows; balls++) {
        for (uint32_t k = 1; k <= plot->columns;) {
            const struct cell_run run = shade_run(plot, balls, k);
            if ((size_t)run.value == shade) {
                if (drawn++ % RUNS_PER_PATH == 0) {
                    sink_separate(sink, drawn - 1, "\"/>\n");
                    sink_format(sink,
                                "<path fill=\"none\" stroke=\"#%06x\" stroke-width=\"%u\" d=\"",
                                plot->legend->shades[shade].colour->rgb, thickness);
                }
                sink_format(sink, "M%u %u.5h%u", k - 1, balls, run.length);
            }
            k += run.length;
        }
    }
    if (drawn > 0) {
        sink_put(sink, "\"/>\n");
    }
}

void plot_draw_cells(struct sink *sink, const struct cells *cells, uint32_t columns,
                     const struct legend *legend) {
    const struct plot plot = {cells, columns, legend};
    uint32_t areas[MAX_SHADES] = {0};
    size_t commonest = 0;
    for (uint32_t balls = 0; balls <= cells->table->balls; balls++) {
        for (uint32_t k = 1; k <= columns;) {
            const struct cell_run run = shade_run(&plot, balls, k);
            areas[run.value] += run.length;
            commonest = areas[run.value] > areas[commonest] ? (size_t)run.value : commonest;
            k += run.length;
        }
    }
    sink_format(sink, "<rect width=\"%u\" height=\"%u\" fill=\"#%06x\"/>\n", columns,
                cells->table->balls + 1, legend->shades[commonest].colour->rgb);
    for (size_t shade = 0; shade < legend->count; shade++) {
        if (shade != commonest) {
            draw_shade(sink, &plot, shade, areas[shade]);
        }
    }
}
