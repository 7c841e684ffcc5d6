#include "write/header/arrays.h"

#include "base/number.h"

void array_print_name(struct sink *sink, struct array array) {
    sink_format(sink, "%s_%s", array.contents->prefix, lookup_words[array.kind].name);
    if (array_count(array) > 1) {
        sink_format(sink, "_%u", array.number + 1);
    }
}

static void print_declarator(struct sink *sink, struct array array, const char *storage) {
    const char *const macro = array.contents->macro_prefix;
    sink_format(sink, "%s_%s uint%u_t %s_DATA_(", macro, storage,
                max_u32(array_stage(array)->bits, 8), macro);
    array_print_name(sink, array);
    sink_put(sink, ")[]");
}

void arrays_declare(struct sink *sink, const struct contents *contents) {
    for (struct array array = {.contents = contents}; array.kind < LOOKUP_COUNT; array.kind++) {
        for (array.number = 0; array.number < array_count(array); array.number++) {
            print_declarator(sink, array, "EXTERN_ const");
            sink_put(sink, ";\n");
        }
    }
}

static void describe_lookup(struct sink *sink, struct array array) {
    const struct lookup *const lookup = &array.contents->lookups[array.kind];
    if (!lookup->repeats) {
        sink_format(sink, "/* %s.", lookup_words[array.kind].meaning);
    } else if (array.kind == LOOKUP_SMALLEST) {
        sink_format(sink, "/* %s of the piles 0 to %u; 0 if none. Larger piles repeat these.",
                    lookup_words[array.kind].entry, lookup->count - 1);
    } else {
        sink_format(sink, "/* %s of the piles 0 to %u. Larger piles repeat these.",
                    lookup_words[array.kind].entry, lookup->count - 1);
    }
    if (array_count(array) > 1 && lookup->repeats) {
        sink_put(sink, "\n * Each array says where to read the next.");
    } else if (array_count(array) > 1) {
        sink_put(sink, " Each array says where to read the next.");
    }
    sink_put(sink, " */\n");
}

static void define(struct sink *sink, struct array array) {
    const struct lookup *const lookup = &array.contents->lookups[array.kind];
    sink_char(sink, '\n');
    if (array.number == 0) {
        describe_lookup(sink, array);
    }
    if (lookup->storage->describe != NULL) {
        lookup->storage->describe(sink, array_stage(array), array.number == 0);
    }
    print_declarator(sink, array, "STORAGE_");
    sink_format(sink, " %s_PLACE_ = {", array.contents->macro_prefix);
    lookup->storage->print_entries(sink, lookup, array_stage(array));
    sink_put(sink, "\n};\n");
}

void arrays_define(struct sink *sink, const struct contents *contents) {
    for (struct array array = {.contents = contents}; array.kind < LOOKUP_COUNT; array.kind++) {
        for (array.number = 0; array.number < array_count(array); array.number++) {
            define(sink, array);
        }
    }
}

void arrays_print_number(struct sink *sink, uint32_t value, uint32_t width) {
    sink_repeat(sink, " ", 1, 1 + width - min_u32(width, number_digits(value)));
    sink_number(sink, value);
    sink_char(sink, ',');
}

void arrays_print_byte(struct sink *sink, uint32_t value) {
    static const char digits[] = "0123456789abcdef";
    const char text[] = {' ', '0', 'x', digits[value / 16], digits[value % 16], ','};
    sink_write(sink, text, sizeof text);
}
