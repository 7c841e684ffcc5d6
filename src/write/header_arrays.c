#include "write/header_arrays.h"

#include "base/number.h"
#include "base/util.h"

enum { FLAT_PER_LINE = 10, PER_LINE = 16, WIDE_PER_LINE = 8 };

const struct lookup_words lookup_words[LOOKUP_COUNT] = {
    [LOOKUP_SMALLEST] = {"smallest", "balls", "The smallest winning take of each pile; 0 if none"},
    [LOOKUP_ALLOWED] = {"allowed", "take", "Whether each take is allowed"},
    [LOOKUP_LIMIT] = {"limit", "take", "The limit that each take gives the opponent"},
};

void header_array_print_name(struct sink *sink, struct header_array array) {
    sink_format(sink, "%s_%s", array.data->prefix, lookup_words[array.kind].name);
    if (!is_only_stage(array)) {
        sink_format(sink, "_%u", array.number + 1);
    }
}

static void print_declarator(struct sink *sink, struct header_array array, const char *storage) {
    const char *const macro = array.data->macro_prefix;
    sink_format(sink, "%s_%s_ uint%u_t %s_DATA_(", macro, storage,
                max_u32(stage_of(array)->bits, 8), macro);
    header_array_print_name(sink, array);
    sink_put(sink, ")[]");
}

static void print_grid_declarator(struct sink *sink, const struct header_data *data,
                                  const char *storage) {
    sink_format(sink, "%s_%s_ uint8_t %s_DATA_(%s_grid)[]", data->macro_prefix, storage,
                data->macro_prefix, data->prefix);
}

void header_print_declarations(struct sink *sink, const void *subject) {
    const struct header_data *const data = subject;
    for (struct header_array array = {.data = data}; array.kind < LOOKUP_COUNT; array.kind++) {
        const uint32_t stages = data->lookups[array.kind].stage_count;
        for (array.number = 0; array.number < stages; array.number++) {
            print_declarator(sink, array, "EXTERN");
            sink_put(sink, ";\n");
        }
    }
    if (data->request->layout == LAYOUT_GRID) {
        print_grid_declarator(sink, data, "EXTERN");
        sink_put(sink, ";\n");
    }
}

static void print_padded(struct sink *sink, uint32_t value, uint32_t width) {
    sink_repeat(sink, " ", 1, 1 + width - min_u32(width, number_digits(value)));
    sink_number(sink, value);
    sink_char(sink, ',');
}

static void print_byte(struct sink *sink, uint32_t value) {
    static const char digits[] = "0123456789abcdef";
    const char text[] = {' ', '0', 'x', digits[value / 16], digits[value % 16], ','};
    sink_write(sink, text, sizeof text);
}

/* No width depends on the data, so a longer table leaves the earlier lines as they are. */
static void print_flat_entries(struct sink *sink, const struct stage *stage) {
    for (uint32_t i = 0; i < stage->count; i++) {
        if (i % FLAT_PER_LINE == 0) {
            sink_format(sink, "\n    /* %4u */", i);
        }
        print_padded(sink, stage->entries[i], 3);
    }
}

/* Narrow entries share a byte, the first in its lowest bits. */
static void print_narrow_entries(struct sink *sink, const struct stage *stage) {
    for (uint32_t i = 0, bytes = 0; i < stage->count; bytes++) {
        uint32_t byte = 0;
        for (uint32_t bit = 0; bit < 8 && i < stage->count; bit += stage->bits) {
            byte |= stage->entries[i++] << bit;
        }
        sink_put(sink, bytes % PER_LINE == 0 ? "\n   " : "");
        print_byte(sink, byte);
    }
}

static void print_wide_entries(struct sink *sink, const struct stage *stage) {
    uint32_t width = 1;
    for (uint32_t i = 0; i < stage->count; i++) {
        width = max_u32(width, number_digits(stage->entries[i]));
    }
    for (uint32_t i = 0; i < stage->count; i++) {
        sink_put(sink, i % (width <= 4 ? PER_LINE : WIDE_PER_LINE) == 0 ? "\n   " : "");
        print_padded(sink, stage->entries[i], width);
    }
}

static void print_packed_comment(struct sink *sink, struct header_array array) {
    const struct stage *const stage = stage_of(array);
    sink_format(sink, "/* %u %s of %u bit%s", stage->count, stage->count == 1 ? "entry" : "entries",
                stage->bits, plural(stage->bits));
    if (array.number > 0 && stage->span == 0) {
        sink_put(sink, ": the distinct values");
    } else if (array.number > 0) {
        sink_format(sink, ", in %s blocks of %u", stage->stride > 0 ? "numbered" : "overlapping",
                    1U << stage->span);
    }
    sink_put(sink, ". */\n");
}

static void print_array(struct sink *sink, struct header_array array) {
    const struct stage *const stage = stage_of(array);
    const bool is_packed = array.data->request->layout == LAYOUT_PACKED;
    sink_char(sink, '\n');
    if (array.number == 0) {
        sink_format(sink, "/* %s.%s */\n", lookup_words[array.kind].meaning,
                    is_only_stage(array) ? "" : " Each array says where to read the next.");
    }
    if (is_packed) {
        print_packed_comment(sink, array);
    }
    print_declarator(sink, array, "STORAGE");
    sink_format(sink, " %s_FLASH_ = {", array.data->macro_prefix);
    if (!is_packed) {
        print_flat_entries(sink, stage);
    } else if (stage->bits < 8) {
        print_narrow_entries(sink, stage);
    } else {
        print_wide_entries(sink, stage);
    }
    sink_put(sink, "\n};\n");
}

static void print_grid(struct sink *sink, const struct header_data *data) {
    sink_put(sink, "\n/* A row for each pile and a bit for each limit from 0, lowest first: 1 if "
                   "the mover wins. */\n");
    print_grid_declarator(sink, data, "STORAGE");
    sink_format(sink, " %s_FLASH_ = {", data->macro_prefix);
    for (uint32_t balls = 0; balls <= data->table->balls && sink->failure == 0; balls++) {
        sink_format(sink, "\n    /* %4u */", balls);
        for (uint32_t i = 0; i < header_grid_row_bytes(data->request); i++) {
            uint32_t byte = 0;
            for (uint32_t bit = 0; bit < 8; bit++) {
                byte |= (uint32_t)table_wins(data->table, balls, 8 * i + bit) << bit;
            }
            sink_put(sink, i > 0 && i % WIDE_PER_LINE == 0 ? "\n              " : "");
            print_byte(sink, byte);
        }
    }
    sink_put(sink, "\n};\n");
}

void header_print_arrays(struct sink *sink, const void *subject) {
    const struct header_data *const data = subject;
    for (struct header_array array = {.data = data}; array.kind < LOOKUP_COUNT; array.kind++) {
        const uint32_t stages = data->lookups[array.kind].stage_count;
        for (array.number = 0; array.number < stages; array.number++) {
            print_array(sink, array);
        }
    }
    if (data->request->layout == LAYOUT_GRID) {
        print_grid(sink, data);
    }
}
