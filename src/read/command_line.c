#include "read/command_line.h"

#include "base/memory.h"

enum { OCTAL_DIGITS = 3 };

void command_line_add(struct command_line *line, const char *option, const char *value) {
    line->items = memory_grow(line->items, line->count, &line->capacity, sizeof *line->items);
    line->items[line->count++] =
        (struct setting){memory_copy_text(option), value != NULL ? memory_copy_text(value) : NULL};
}

/* Copies the text at `at` up to `end`, and returns what follows that. */
static const char *copy_quoted(struct sink *word, const char *at, const char *end,
                               bool has_escapes) {
    while (*at != '\0' && !starts_with(at, end)) {
        if (has_escapes && *at == '\\' && strspn(at + 1, "01234567") >= OCTAL_DIGITS) {
            sink_char(word, (char)((at[1] - '0') * 64 + (at[2] - '0') * 8 + (at[3] - '0')));
            at += 1 + OCTAL_DIGITS;
        } else {
            sink_char(word, *at++);
        }
    }
    return *at != '\0' ? at + strlen(end) : at;
}

/* Copies the word at `at`, and returns the start of the next one. */
static const char *copy_word(struct sink *word, const char *at) {
    while (*at != ' ' && *at != '\0') {
        if (*at == '\'') {
            at = copy_quoted(word, at + 1, "'", false);
        } else if (starts_with(at, BASH_QUOTE_START)) {
            at = copy_quoted(word, at + strlen(BASH_QUOTE_START), "'", true);
        } else if (starts_with(at, PRINTF_QUOTE_START)) {
            at = copy_quoted(word, at + strlen(PRINTF_QUOTE_START), PRINTF_QUOTE_END, true);
        } else if (starts_with(at, QUOTED_LINE_BREAK)) {
            sink_char(word, '\n');
            at += strlen(QUOTED_LINE_BREAK);
        } else {
            at += starts_with(at, "\\'");
            sink_char(word, *at++);
        }
    }
    return at + strspn(at, " ");
}

/* A value that starts with two dashes is always joined to its option by "=". So a flag is an option
 * that has no "=", and is followed by two dashes or by nothing. */
void command_line_parse(struct command_line *line, const char *text) {
    for (const char *at = text + strspn(text, " "); *at != '\0';) {
        struct sink option = {0};
        struct sink next = {0};
        at = copy_word(&option, at);
        char *const equals = strchr(sink_text(&option), '=');
        const char *value = NULL;
        if (equals != NULL) {
            *equals = '\0';
            value = equals + 1;
        } else if (*at != '\0' && !starts_with(at, "--")) {
            at = copy_word(&next, at);
            value = sink_text(&next);
        }
        command_line_add(line, option.length > 0 ? option.bytes : "", value);
        sink_free(&option);
        sink_free(&next);
    }
}

void command_line_free(struct command_line *line) {
    for (size_t i = 0; i < line->count; i++) {
        free(line->items[i].option);
        free(line->items[i].value);
    }
    free(line->items);
    *line = (struct command_line){0};
}

bool command_line_has(const struct command_line *line, struct setting setting) {
    for (size_t i = 0; i < line->count; i++) {
        const struct setting own = line->items[i];
        if (strcmp(own.option, setting.option) == 0 &&
            (own.value == NULL || setting.value == NULL ? own.value == setting.value
                                                        : strcmp(own.value, setting.value) == 0)) {
            return true;
        }
    }
    return false;
}
