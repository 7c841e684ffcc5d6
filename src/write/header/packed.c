/* The packed layout: each lookup is a chain of a few small arrays, which src/pack works out. */
#include "base/number.h"
#include "pack/pack.h"
#include "write/header/arrays.h"
#include "write/header/layout.h"

enum { PER_LINE = 16, WIDE_PER_LINE = 8 };

static void describe(struct sink *sink, const struct stage *stage, bool is_first) {
    sink_format(sink, "/* %u %s of %u bit%s", stage->count, stage->count == 1 ? "entry" : "entries",
                stage->bits, plural(stage->bits));
    if (!is_first && stage->span == 0) {
        sink_put(sink, ": the distinct values");
    } else if (is_first && stage->span > 0) {
        sink_put(sink, ", which repeat");
    } else if (!is_first) {
        sink_format(sink, ", in %s blocks of %u", stage->stride > 0 ? "numbered" : "overlapping",
                    1U << stage->span);
    }
    sink_put(sink, ". */\n");
}

/* Narrow entries share a byte, the first in its lowest bits. */
static void print_narrow_entries(struct sink *sink, const struct stage *stage) {
    for (uint32_t i = 0, bytes = 0; i < stage->count; bytes++) {
        uint32_t byte = 0;
        for (uint32_t bit = 0; bit < 8 && i < stage->count; bit += stage->bits) {
            byte |= stage->entries[i++] << bit;
        }
        if (bytes % PER_LINE == 0) {
            sink_put(sink, "\n   ");
        }
        arrays_print_byte(sink, byte);
    }
}

void packed_print_entries(struct sink *sink, const struct lookup *lookup,
                          const struct stage *stage) {
    (void)lookup;
    if (stage->bits < 8) {
        print_narrow_entries(sink, stage);
        return;
    }
    uint32_t width = 1;
    for (uint32_t i = 0; i < stage->count; i++) {
        width = max_u32(width, number_digits(stage->entries[i]));
    }
    for (uint32_t i = 0; i < stage->count; i++) {
        if (i % (width <= 4 ? PER_LINE : WIDE_PER_LINE) == 0) {
            sink_put(sink, "\n   ");
        }
        arrays_print_number(sink, stage->entries[i], width);
    }
}

const struct storage packed_storage = {pack_array, describe, packed_print_entries};

static void fill(struct contents *contents) {
    contents_add_table(contents, &packed_storage);
}

/* How well a table packs is known only after the solve. */
const struct layout packed_layout = {"packed", NULL, fill};
