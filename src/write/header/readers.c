/* Prints the C functions that read a header's arrays. */
#include "write/header/text.h"

#include "write/header/arrays.h"
#include "write/header/layout.h"
#include "write/header/template.h"

const char *readers_unit(uint32_t bits) {
    return bits <= 8 ? "byte" : bits == 16 ? "word" : "dword";
}

void readers_print_loads(struct sink *sink, const struct contents *contents) {
    uint32_t widths = 0;
    for (struct array array = {.contents = contents}; array.kind < LOOKUP_COUNT; array.kind++) {
        for (array.number = 0; array.number < array_count(array); array.number++) {
            widths |= max_u32(array_stage(array)->bits, 8);
        }
    }
    for (uint32_t bits = 8; bits <= 16; bits *= 2) {
        if ((widths & bits) != 0) {
            template_print(sink, contents,
                           "static inline uint%u_t pfx_load_%s_(const uint%u_t *at) { return "
                           "pgm_read_%s(at); }\n",
                           bits, readers_unit(bits), bits, readers_unit(bits));
        }
    }
    if ((widths & 32) != 0) { /* clang cannot compile pgm_read_dword */
        template_print(sink, contents,
                       "static inline uint32_t pfx_load_dword_(const void *at) {\n"
                       "    const uint16_t *const halves = PFX_CAST_(const uint16_t *, at);\n"
                       "    const uint32_t high = pgm_read_word(halves + 1);\n"
                       "    return high << 16 | pgm_read_word(halves);\n"
                       "}\n");
    }
}

/* Whether every index and entry of the lookup fits the 16 bits that `unsigned` has on
 * small chips. */
static bool fits_unsigned(struct array array) {
    bool fits = array.contents->lookups[array.kind].count <= UINT16_MAX + 1;
    for (array.number = 0; array.number < array_count(array); array.number++) {
        fits =
            fits && array_stage(array)->count <= UINT16_MAX + 1 && array_stage(array)->bits <= 16;
    }
    return fits;
}

static void print_read(struct sink *sink, struct array array) {
    template_print(sink, array.contents, "PFX_READ_(%s, ", readers_unit(array_stage(array)->bits));
    array_print_name(sink, array);
    sink_put(sink, ", ");
}

/* Prints a name, and its shift in parentheses if it has one. */
static void print_shifted(struct sink *sink, const char *name, const char *sign, uint32_t bits) {
    if (bits > 0) {
        sink_format(sink, "(%s %s %u)", name, sign, bits);
    } else {
        sink_put(sink, name);
    }
}

/* Prints where a stage's entry is, from the key and from `value`, the entry of the stage before. */
static void print_place(struct sink *sink, struct array array, const char *key) {
    const struct stage *const stage = array_stage(array);
    if (array.number > 0) {
        print_shifted(sink, "value", "<<", stage->stride);
    }
    if (stage->span > 0) {
        sink_separate(sink, array.number, " + (");
        print_shifted(sink, key, ">>", stage->shift);
        sink_format(sink, " & %u", (1U << stage->span) - 1);
        sink_parenthesis(sink, array.number > 0, ')');
    } else if (array.number == 0 && stage->shift > 0) {
        sink_format(sink, "%s >> %u", key, stage->shift);
    } else if (array.number == 0) {
        sink_put(sink, key);
    }
}

/* The variables of a function that walks a chain. Each is declared where it is first set. */
struct locals {
    const char *type;
    const char *key;
    bool has_at;
};

static void print_assignment(struct sink *sink, const struct locals *locals, const char *name,
                             bool is_first) {
    if (is_first) {
        sink_format(sink, "    %s%s = ", locals->type, name);
    } else {
        sink_format(sink, "    %s = ", name);
    }
}

static void print_stage(struct sink *sink, struct array array, struct locals *locals) {
    const struct stage *const stage = array_stage(array);
    const char *at = array.number == 0 ? locals->key : "value";
    if (stage->span > 0 || stage->shift > 0) {
        print_assignment(sink, locals, "at", !locals->has_at);
        print_place(sink, array, locals->key);
        sink_put(sink, ";\n");
        locals->has_at = true;
        at = "at";
    }
    print_assignment(sink, locals, "value", array.number == 0);
    sink_parenthesis(sink, stage->bits < 8, '(');
    print_read(sink, array);
    if (stage->bits >= 8) {
        sink_format(sink, "%s);\n", at);
        return;
    }
    if (stage->count * stage->bits <= 8) {
        sink_format(sink, "0) >> (%s", at);
    } else {
        sink_format(sink, "%s / %u) >> (%s %% %u", at, 8 / stage->bits, at, 8 / stage->bits);
    }
    if (stage->bits > 1) {
        sink_format(sink, " * %u", stage->bits);
    }
    sink_format(sink, ")) & %u;\n", (1U << stage->bits) - 1);
}

static void print_chain(struct sink *sink, struct array array, const char *index) {
    const bool is_narrow = fits_unsigned(array);
    const bool is_wide_type = array.contents->request->type_bits == 32;
    struct locals locals = {is_narrow ? "unsigned " : "uint32_t ",
                            is_narrow || !is_wide_type ? "key" : index, false};
    if (!is_wide_type) {
        sink_format(sink, "    const %skey = %s;\n", locals.type, index);
    } else if (is_narrow) {
        template_print(sink, array.contents, "    const unsigned key = PFX_CAST_(uint16_t, %s);\n",
                       index);
    }
    for (; array.number < array_count(array); array.number++) {
        print_stage(sink, array, &locals);
    }
    template_print(sink, array.contents, "    return NARROW(value);\n");
}

static void print_reader(struct sink *sink, struct array array) {
    const struct contents *const contents = array.contents;
    const struct lookup_words *const words = &lookup_words[array.kind];
    if (array_count(array) == 0) {
        sink_format(sink, "\n/* %s. Here it is always the same. */", words->meaning);
    } else if (array_count(array) > 1) {
        sink_format(sink, "\n/* %s: each entry, with the next bits of `%s`, leads to the next. */",
                    words->entry, words->index);
    } else if (array_stage(array)->bits < 8) {
        sink_format(sink, "\n/* %s. Several entries share a byte, the first in its lowest bits. */",
                    words->entry);
    } else if (array_stage(array)->span > 0) {
        sink_format(sink, "\n/* %s. The array repeats, so only the low bits of `%s` count. */",
                    words->entry, words->index);
    } else if (contents->lookups[array.kind].storage == &packed_storage) {
        sink_format(sink, "\n/* %s, from an array that packing could not shorten. */",
                    words->entry);
    }
    template_print(sink, contents, "\nPFX_PRIVATE_ uintN_t pfx_%s_(uintN_t %s) {\n", words->name,
                   words->index);
    if (array_count(array) == 0) {
        sink_format(sink, "    (void)%s;\n    return %u;\n", words->index,
                    contents->lookups[array.kind].chain.constant);
    } else if (array_count(array) == 1 && array_stage(array)->bits >= 8) {
        sink_put(sink, "    return ");
        print_read(sink, array);
        print_place(sink, array, words->index);
        sink_put(sink, ");\n");
    } else {
        print_chain(sink, array, words->index);
    }
    sink_put(sink, "}\n");
}

void readers_print(struct sink *sink, const struct contents *contents) {
    for (struct array array = {.contents = contents}; array.kind < LOOKUP_COUNT; array.kind++) {
        if (contents_has(contents, array.kind) && lookup_words[array.kind].entry != NULL) {
            print_reader(sink, array);
        }
    }
}
