/* Prints the C functions that read the arrays of a header of format 1. */
#include "write/header/format1/writer.h"

#include "write/header/arrays.h"

/* Where a stage's entry is, from the index and from `value`, the entry of the stage before. */
static void print_place(struct sink *sink, struct array array) {
    const struct stage *const stage = array_stage(array);
    const char *const index = lookup_words[array.kind].index;
    if (array.number == 0) {
        sink_format(sink, stage->shift > 0 ? "%s >> %u" : "%s", index, stage->shift);
        return;
    }
    sink_format(sink, stage->stride > 0 ? "(%s << %u)" : "%s", "value", stage->stride);
    if (stage->span > 0) {
        sink_put(sink, " + (");
        sink_format(sink, stage->shift > 0 ? "(%s >> %u)" : "%s", index, stage->shift);
        sink_format(sink, " & %u)", (1U << stage->span) - 1);
    }
}

static void print_load(struct sink *sink, struct array array) {
    const uint32_t bits = array_stage(array)->bits;
    sink_put(sink, array.number == 0 ? "    uint32_t at = " : "    at = ");
    print_place(sink, array);
    sink_format(sink, ";\n    %svalue = %s_READ_(", array.number == 0 ? "uint32_t " : "",
                array.contents->macro_prefix);
    array_print_name(sink, array);
    if (bits >= 8) {
        sink_put(sink, ", at);\n");
    } else {
        sink_format(sink, ", at / %u);\n    value = (value >> (at %% %u * %u)) & %u;\n", 8 / bits,
                    8 / bits, bits, (1U << bits) - 1);
    }
}

static void print_reader(struct sink *sink, struct array array) {
    const struct contents *const contents = array.contents;
    sink_format(sink, "\n%s_FUNCTION_ uint32_t %s_%s_(uint32_t %s) {\n", contents->macro_prefix,
                contents->prefix, lookup_words[array.kind].name, lookup_words[array.kind].index);
    if (array_count(array) == 1 && array_stage(array)->bits >= 8) {
        sink_format(sink, "    return %s_READ_(", contents->macro_prefix);
        array_print_name(sink, array);
        sink_format(sink, ", %s);\n}\n", lookup_words[array.kind].index);
        return;
    }
    for (; array.number < array_count(array); array.number++) {
        print_load(sink, array);
    }
    sink_put(sink, "    return value;\n}\n");
}

void format1_print_readers(struct sink *sink, const struct contents *contents) {
    for (struct array array = {.contents = contents}; array.kind < LOOKUP_GRID; array.kind++) {
        if (contents_has(contents, array.kind)) {
            print_reader(sink, array);
        }
    }
}
