/* Shades differ in lightness as well as in hue, and only along the orange-blue axis, so they stay
 * apart under every common colour blindness and in grey. */
#include "write/legend.h"

#include "base/util.h"

enum { PALE_BLUE = 0xD3E5F5, PALE_GREY = 0xECECEC, DARK_BLUE = 0x1B4F8F };

static const struct legend fixed[] = {
    [VALUE_WIN] = {"Who wins",
                   {{0, 0, LOSING_COLOUR, false, "the player to move loses"},
                    {1, 1, PALE_BLUE, false, "the player to move wins"}},
                   2,
                   1,
                   false},
    [VALUE_TAKE] = {"Winning takes",
                    {{0, 0, PALE_GREY, false, "this take loses or is not allowed"},
                     {1, 1, DARK_BLUE, true, "this take wins"}},
                    2,
                    1,
                    false},
    [VALUE_FORCED] = {"Forced results",
                      {{-1, -1, LOSING_COLOUR, false, "anti-complete: every line loses"},
                       {0, 0, PALE_GREY, false, "depends on the play"},
                       {1, 1, DARK_BLUE, true, "complete: every line wins"}},
                      3,
                      1,
                      false},
};

/* Step `step` of `steps` on the way from pale to dark blue. */
static struct shade blue_shade(uint32_t step, uint32_t steps) {
    enum { DARKEST = 0x0A2A5E };
    struct shade shade = {.is_dark = 2 * step >= steps && step > 0};
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        const uint32_t pale = (uint32_t)PALE_BLUE >> shift & UINT8_MAX;
        const uint32_t dark = (uint32_t)DARKEST >> shift & UINT8_MAX;
        shade.colour |= (pale - (pale - dark) * step / max_u32(steps, 1)) << shift;
    }
    return shade;
}

/* Small values are the common ones, so the bands widen as squares do. */
static int32_t band_end(int32_t largest, int32_t step, int32_t steps) {
    return largest * step * step / (steps * steps);
}

/* 0 has a shade of its own: the game is over, or the position is lost. */
static struct legend make_scale(const char *title, const char *zero, int32_t largest) {
    struct legend legend = {title, {{0, 0, LOSING_COLOUR, false, zero}}, 1, largest, true};
    const int32_t steps = largest < MAX_SHADES ? largest : MAX_SHADES - 1;
    for (int32_t step = 1; step <= steps; step++) {
        struct shade shade = blue_shade((uint32_t)step - 1, (uint32_t)steps - 1);
        shade.first = legend.shades[step - 1].last + 1;
        shade.last = band_end(largest, step, steps);
        shade.last = shade.last < shade.first ? shade.first : shade.last;
        legend.shades[legend.count++] = shade;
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
