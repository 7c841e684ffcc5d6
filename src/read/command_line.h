/* The command that an output carries, as a list of options. write/recipe.h makes and prints such a
 * list, and this file reads one back without a shell. Neither has to know the options by name. */
#pragma once

#include "base/sink.h"
#include "base/util.h"

/* An option as it was spelled, and its value, which is NULL for a flag. */
struct setting {
    char *option;
    char *value;
};

/* Whether the setting gives the output's name, or the format in place of a suffix. */
static inline bool setting_names_output(struct setting setting) {
    return strcmp(setting.option, "-o") == 0 || strcmp(setting.option, "--format") == 0;
}

/* What follows "balltab build". Starts zeroed, and ends with command_line_free. */
struct command_line {
    struct setting *items;
    size_t count;
    size_t capacity;
};

/* Copies the texts. */
void command_line_add(struct command_line *line, const char *option, const char *value);

/* Reads the quoting of every release: '...', \', and the forms below. Nothing is ever expanded. */
void command_line_parse(struct command_line *line, const char *text);

void command_line_free(struct command_line *line);

/* Two quotes hold octal escapes. Only earlier releases wrote the first, which plain sh lacks. */
#define BASH_QUOTE_START "$'"
#define PRINTF_QUOTE_START "\"$(printf '"
#define PRINTF_QUOTE_END "')\""

/* A shell starts with a space, a tab and a line break in IFS, and this drops the first two. */
#define QUOTED_LINE_BREAK "\"${IFS#??}\""

/* Whether the line has this option with this value. */
bool command_line_has(const struct command_line *line, struct setting setting);
