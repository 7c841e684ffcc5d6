#include "write/header/template.h"

#include <assert.h>
#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool condition_holds(const struct template *template, const char *name) {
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
    while (slot->name != NULL && !(strlen(slot->name) == length && starts_with(name, slot->name))) {
        slot++;
    }
    assert(slot->name != NULL);
    slot->print(sink, template->contents);
    return name + length + 1;
}

/* A slot that is a whole line prints its own line ends. */
static void render_line(struct sink *sink, const struct template *template, const char *line) {
    const bool is_slot = line[0] == '@';
    while (*line != '\0') {
        if (*line == '@') {
            line = print_slot(sink, template, line + 1);
        } else if (starts_with(line, "pfx_") || starts_with(line, "PFX_")) {
            sink_put(sink,
                     *line == 'p' ? template->contents->prefix : template->contents->macro_prefix);
            line += strlen("pfx");
        } else {
            sink_char(sink, *line++);
        }
    }
    sink_put(sink, is_slot ? "" : "\n");
}

void template_render(struct sink *sink, const struct template *template) {
    bool shown = true;
    for (const char *const *line = template->lines; *line != NULL; line++) {
        if (starts_with(*line, "@if ")) {
            shown = condition_holds(template, *line + strlen("@if "));
        } else if (strcmp(*line, "@end") == 0) {
            shown = true;
        } else if (shown) {
            render_line(sink, template, *line);
        }
    }
}
