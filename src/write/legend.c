/* Colours differ only in lightness, or as orange does from blue, so that they stay apart under the
 * common kinds of colour blindness. */
#include "write/legend.h"

const struct colour losing_colour = {0xE8862E, 208, false};

static const struct colour grey = {0xECECEC, 255, false};
static const struct colour blues[MAX_SHADES - 1] = {
    {0xD3E5F5, 195, false}, {0xA9CBE8, 153, false}, {0x7DAFD9, 117, false}, {0x5290C6, 75, false},
    {0x3170AF, 32, true},   {0x1B4F8F, 25, true},   {0x0A2A5E, 17, true},
};

static const struct legend fixed[] = {
    [VALUE_WIN] = {.title = "Who wins",
                   .shades = {{0, 0, &losing_colour, "the player to move loses"},
                              {1, 1, &blues[0], "the player to move wins"}},
                   .count = 2},
    [VALUE_TAKE] = {.title = "Winning takes",
                    .shades = {{0, 0, &grey, "this take loses or is not allowed"},
                               {1, 1, &blues[5], "this take wins"}},
                    .count = 2},
    [VALUE_FORCED] = {.title = "Forced results",
                      .shades = {{-1, -1, &losing_colour, "lost however it is played"},
                                 {0, 0, &grey, "depends on the play"},
                                 {1, 1, &blues[5], "won however it is played"}},
                      .count = 3},
};

/* 0 has a shade of its own. Small values are the common ones, so the bands above it widen as
 * squares do. */
static struct legend make_scale(const char *title, const char *zero, int32_t largest) {
    struct legend legend = {title, {{0, 0, &losing_colour, zero}}, 1, true};
    const int32_t steps = largest < MAX_SHADES ? largest : MAX_SHADES - 1;
    for (int32_t step = 1; step <= steps; step++) {
        const int32_t first = legend.shades[step - 1].last + 1;
        const int32_t last = (int32_t)((int64_t)largest * step * step / ((int64_t)steps * steps));
        const int32_t blue = steps > 1 ? (step - 1) * (MAX_SHADES - 2) / (steps - 1) : 0;
        legend.shades[legend.count++] =
            (struct shade){first, last > first ? last : first, &blues[blue], NULL};
    }
    return legend;
}

struct legend legend_make(const struct cells *cells, uint32_t columns) {
    switch (cells->value) {
    case VALUE_TURNS:
        return make_scale("Turns left under best play", "game over", cells_largest(cells, columns));
    case VALUE_GRUNDY:
        return make_scale("Grundy values", "lost", cells_largest(cells, columns));
    default:
        return fixed[cells->value];
    }
}

size_t legend_find(const struct legend *legend, int32_t value) {
    size_t i = 0;
    while (i + 1 < legend->count && value > legend->shades[i].last) {
        i++;
    }
    return i;
}

void legend_print_values(struct sink *sink, const struct shade *shade) {
    sink_number(sink, shade->first);
    if (shade->last > shade->first) {
        sink_format(sink, "-%d", shade->last);
    }
}
