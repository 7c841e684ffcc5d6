#include "write/header/template.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

enum { MAX_PIECE_BYTES = 512 };

static bool passage_is_shown(const struct template *template, const char *name) {
    const struct template_condition *condition = template->conditions;
    while (condition->name != NULL && strcmp(condition->name, name) != 0) {
        condition++;
    }
    assert(condition->name != NULL);
    return condition->holds;
}

/* Prints the slot whose name starts at `name`, and returns the text after it. */
static const char *print_slot(struct sink *sink, const struct template *template,
                              const char *name) {
    const size_t length = strcspn(name, "@");
    const struct template_slot *slot = template->slots;
    assert(slot != NULL);
    while (slot->name != NULL && !(strlen(slot->name) == length && starts_with(name, slot->name))) {
        slot++;
    }
    assert(slot->name != NULL);
    if (slot->text != NULL) {
        sink_put(sink, slot->text);
    } else if (slot->print != NULL) {
        slot->print(sink, template->contents);
    } else if (slot->is_constant) {
        template_print_constant(sink, template->contents, slot->number);
    } else {
        sink_number(sink, (int64_t)slot->number);
    }
    return name + length + 1;
}

/* Prints up to the end of the text, or inside NARROW up to its closing parenthesis. Returns the
 * rest. */
static const char *print_text(struct sink *sink, const struct template *template, const char *text,
                              bool is_inside) {
    const struct contents *const contents = template->contents;
    const uint32_t bits = contents->request->type_bits;
    for (int32_t depth = 0; *text != '\0' && !(is_inside && depth == 0 && *text == ')');) {
        if (*text == '@') {
            text = print_slot(sink, template, text + 1);
        } else if (starts_with(text, "pfx_") || starts_with(text, "PFX_")) {
            sink_put(sink, *text == 'p' ? contents->prefix : contents->macro_prefix);
            text += strlen("pfx");
        } else if (starts_with(text, "uintN_t")) {
            sink_format(sink, "uint%u_t", bits);
            text += strlen("uintN_t");
        } else if (starts_with(text, "NARROW(")) {
            if (bits < 32) {
                print_text(sink, template, "PFX_CAST_(uintN_t, ", false);
            }
            text = print_text(sink, template, text + strlen("NARROW("), true) + 1;
            sink_parenthesis(sink, bits < 32, ')');
        } else {
            depth += (*text == '(') - (*text == ')');
            sink_char(sink, *text++);
        }
    }
    return text;
}

void template_render(struct sink *sink, const struct template *template) {
    uint32_t hidden = 0; /* a bit for each open condition, the innermost lowest: 1 if it fails */
    for (const char *const *line = template->lines; *line != NULL; line++) {
        if (starts_with(*line, "@if ")) {
            hidden = hidden << 1 | !passage_is_shown(template, *line + strlen("@if "));
        } else if (strcmp(*line, "@else") == 0) {
            hidden ^= 1;
        } else if (strcmp(*line, "@end") == 0) {
            hidden >>= 1;
        } else if (hidden == 0) {
            print_text(sink, template, *line, false);
            if (**line != '@') {
                sink_char(sink, '\n');
            }
        }
    }
}

void template_print(struct sink *sink, const struct contents *contents, const char *format, ...) {
    char text[MAX_PIECE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments); /* only fixed text and numbers go in */
    va_end(arguments);
    print_text(sink, &(struct template){.contents = contents}, text, false);
}

void template_print_constant(struct sink *sink, const struct contents *contents, uint64_t number) {
    const uint32_t most_signed = contents->request->type_bits == 32 ? INT32_MAX : INT16_MAX;
    sink_format(sink, "%" PRIu64, number);
    if (number > most_signed) {
        sink_char(sink, 'u');
    }
}
