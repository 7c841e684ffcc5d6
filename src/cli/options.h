/* The command line, sorted into options and arguments. */
#pragma once

#include <stdint.h>

#include "base/error.h"

/* The options of the game come first, up to OPTION_HELP. */
enum option {
    OPTION_RULE,
    OPTION_OPENING,
    OPTION_TAKES,
    OPTION_TAKES_FILE,
    OPTION_RULE_FILE,
    OPTION_ONLY_IF,
    OPTION_MISERE,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_BALLS,
    OPTION_OUTPUT,
    OPTION_FORMAT,
    OPTION_SHAPE,
    OPTION_VALUE,
    OPTION_COLUMNS,
    OPTION_DELIMITER,
    OPTION_PREFIX,
    OPTION_LAYOUT,
    OPTION_TYPE,
    OPTION_WITH,
    OPTION_COMMENT,
    OPTION_CHECK,
    OPTION_QUIET,
    OPTION_EXPLAIN,
    OPTION_COUNT
};

/* Sets of options are bits. Every command has those that come before OPTION_BALLS. */
#define OPTION_BIT(option) (UINT32_C(1) << (option))
#define COMMON_OPTIONS (OPTION_BIT(OPTION_BALLS) - 1)

/* What a command accepts. */
struct syntax {
    const char *command;
    uint32_t options;
    size_t most_arguments;
    const char *usage; /* after the command and any [GAME] */
};

static inline bool syntax_has_game(const struct syntax *syntax) {
    return (syntax->options & OPTION_BIT(OPTION_RULE)) != 0;
}

/* What stands between the command and `usage`. */
static inline const char *syntax_gap(const struct syntax *syntax) {
    return syntax_has_game(syntax) ? " [GAME] " : " ";
}

/* Every value of an option that can be repeated. There is always room for one. */
struct repeats {
    const char **items;
    size_t count;
};

/* The strings are those of argv. */
struct options {
    const char *given[OPTION_COUNT]; /* NULL if absent; "" for a flag */
    struct repeats outputs;
    struct repeats withs;
    struct repeats comments;
    const char **arguments;
    size_t argument_count;
    const char *after_takes; /* the argument Y of the three words --takes X Y, or NULL */
    bool are_stored;         /* they come from a header, so its formulas mean what they parse to */
};

/* `words` follow the command and end with NULL. Call options_free in any case. */
bool options_parse(struct options *options, const struct syntax *syntax, char *const *words,
                   struct error *error);
void options_free(struct options *options);

const char *option_name(enum option option);

/* Each reads a count up to `most`, naming `what` in a failure. A NULL text changes nothing. */
bool options_wide_number(const char *what, const char *text, uint64_t most, uint64_t *count,
                         struct error *error);
bool options_number(const char *what, const char *text, uint32_t most, uint32_t *count,
                    struct error *error);

/* Finds the option's value among `names`. An absent option leaves `*choice` alone. */
bool options_choice(const struct options *options, enum option option, const char *const *names,
                    size_t count, size_t *choice, struct error *error);

/* The same for one of its values. */
bool options_find(enum option option, const char *value, const char *const *names, size_t count,
                  size_t *choice, struct error *error);

/* Reads the --format of a command that answers in text or as JSON. */
bool options_json(const struct options *options, bool *is_json, struct error *error);
