/* Options cannot be abbreviated, as getopt_long would allow: a script that relied on an
 * abbreviation would break when a later release added a similar name. */
#include "cli/options.h"

#include <strings.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/sink.h"
#include "cli/spelling.h"
#include "game/take_list.h"

static const struct {
    const char *name;
    char letter;
    bool is_flag;
} known[OPTION_COUNT] = {
    [OPTION_RULE] = {"--rule", 0, false},
    [OPTION_OPENING] = {"--opening", 0, false},
    [OPTION_TAKES] = {"--takes", 0, false},
    [OPTION_RULE_FILE] = {"--rule-file", 0, false},
    [OPTION_ONLY_IF] = {"--only-if", 0, false},
    [OPTION_MISERE] = {"--misere", 0, true},
    [OPTION_HELP] = {"--help", 'h', true},
    [OPTION_VERSION] = {"--version", 0, true},
    [OPTION_BALLS] = {"--balls", 0, false},
    [OPTION_OUTPUT] = {"--output", 'o', false},
    [OPTION_FORMAT] = {"--format", 0, false},
    [OPTION_SHAPE] = {"--shape", 0, false},
    [OPTION_VALUE] = {"--value", 0, false},
    [OPTION_COLUMNS] = {"--columns", 0, false},
    [OPTION_DELIMITER] = {"--delimiter", 0, false},
    [OPTION_PREFIX] = {"--prefix", 0, false},
    [OPTION_LAYOUT] = {"--layout", 0, false},
    [OPTION_CHECK] = {"--check", 0, true},
    [OPTION_QUIET] = {"--quiet", 'q', true},
    [OPTION_EXPLAIN] = {"--explain", 0, true},
    [OPTION_TYPE] = {"--type", 0, false},
    [OPTION_WITH] = {"--with", 0, false},
    [OPTION_COMMENT] = {"--comment", 0, false},
    [OPTION_TAKES_FILE] = {"--takes-file", 0, false},
};

const char *option_name(enum option option) {
    return known[option].name;
}

/* The option that `word` names, or OPTION_COUNT. `*value` is what is attached to it, or NULL. */
static enum option identify(const char *word, const char **value) {
    const size_t length = strcspn(word, "=");
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        const char *const name = known[option].name;
        if (strlen(name) == length && strncmp(word, name, length) == 0) {
            *value = word[length] == '=' ? word + length + 1 : NULL;
            return option;
        }
        if (word[1] == known[option].letter && (word[2] == '\0' || !known[option].is_flag)) {
            *value = word[2] != '\0' ? word + 2 : NULL;
            return option;
        }
    }
    return OPTION_COUNT;
}

static bool refuse_unknown(const struct syntax *syntax, const char *word, struct error *error) {
    struct guess guess = {.typed = word};
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        if ((syntax->options & OPTION_BIT(option)) != 0) {
            guess_consider(&guess, known[option].name);
        }
    }
    if (guess.word != NULL) {
        return FAIL(error, "unknown option '%s'; did you mean %s?", error_excerpt(word).text,
                    guess.word);
    }
    return FAIL(error, "unknown option '%s'; see balltab %s --help", error_excerpt(word).text,
                syntax->command);
}

static bool refuse_with_usage(const struct syntax *syntax, struct error *error) {
    error_append(error, "the usage is balltab %s%s%s", syntax->command, syntax_gap(syntax),
                 syntax->usage);
    return false;
}

/* Whether a shell could have split the word off a list of takes, as it does 3 off `1, 3`. */
static bool could_be_takes(const char *word) {
    word += strspn(word, ",");
    char *const items = memory_copy_start(word, strcspn(word, ",}"));
    struct take_list list = {0};
    struct error ignored;
    const bool is_list = take_list_parse(&list, items, &ignored);
    take_list_free(&list);
    free(items);
    return is_list;
}

static bool refuse_argument(const struct options *options, const struct syntax *syntax,
                            const char *word, struct error *error) {
    error_set(error, "unexpected argument '%s'; ", error_excerpt(word).text);
    if (options->given[OPTION_TAKES] != NULL &&
        (could_be_takes(word) ||
         (options->after_takes != NULL && could_be_takes(options->after_takes)))) {
        error_append(error, "a list of takes has commas and no spaces or braces, and ");
    } else if (syntax->most_arguments == 1) { /* such an argument is always a file */
        error_append(error, "%s reads one file, and ", syntax->command);
    }
    return refuse_with_usage(syntax, error);
}

/* Reads the option at `**words`, and moves to its value if that is the next word. */
static bool parse_option(struct options *options, const struct syntax *syntax, char *const **words,
                         struct error *error) {
    const char *value = NULL;
    const enum option option = identify(**words, &value);
    if (option == OPTION_COUNT) {
        return refuse_unknown(syntax, **words, error);
    }
    const char *const name = known[option].name;
    if ((syntax->options & OPTION_BIT(option)) == 0) {
        error_set(error, "%s does not apply to %s; ", name, syntax->command);
        return refuse_with_usage(syntax, error);
    }
    if (known[option].is_flag) {
        options->given[option] = "";
        return value == NULL || FAIL(error, "%s takes no value; give it alone", name);
    }
    if (value == NULL && (*words)[1] != NULL && strncmp((*words)[1], "--", 2) != 0) {
        value = *++*words;
    }
    if (value == NULL || (*value == '\0' && option != OPTION_COMMENT)) {
        return FAIL(error, "%s needs a value; see balltab %s --help", name, syntax->command);
    }
    struct repeats *const repeats = option == OPTION_OUTPUT    ? &options->outputs
                                    : option == OPTION_WITH    ? &options->withs
                                    : option == OPTION_COMMENT ? &options->comments
                                                               : NULL;
    if (repeats != NULL) {
        repeats->items[repeats->count++] = value;
    } else if (options->given[option] != NULL && strcmp(options->given[option], value) != 0) {
        return FAIL(error, "%s is given twice, with different values; keep one", name);
    }
    options->given[option] = value;
    return true;
}

bool options_parse(struct options *options, const struct syntax *syntax, char *const *words,
                   struct error *error) {
    size_t word_count = 0;
    while (words[word_count] != NULL) {
        word_count++;
    }
    const size_t room = word_count + 1; /* for the arguments, and for each repeatable option */
    *options = (struct options){.arguments = memory_zeroed(4 * room, sizeof *options->arguments)};
    options->outputs.items = options->arguments + room;
    options->withs.items = options->arguments + 2 * room;
    options->comments.items = options->arguments + 3 * room;
    char *const *const first = words;
    for (bool only_arguments = false; *words != NULL; words++) {
        const char *const word = *words;
        if (!only_arguments && strcmp(word, "--") == 0) {
            only_arguments = true;
        } else if (!only_arguments && word[0] == '-' && word[1] != '\0' && !is_digit(word[1])) {
            if (!parse_option(options, syntax, &words, error)) {
                return false;
            }
        } else if (options->argument_count < syntax->most_arguments) {
            options->arguments[options->argument_count++] = word;
            if (words > first && words[-1] == options->given[OPTION_TAKES]) {
                options->after_takes = word;
            }
        } else {
            return refuse_argument(options, syntax, word, error);
        }
    }
    return true;
}

void options_free(struct options *options) {
    free(options->arguments);
    *options = (struct options){0};
}

bool options_wide_number(const char *what, const char *text, uint64_t most, uint64_t *count,
                         struct error *error) {
    if (text != NULL && !number_parse(text, NUMBER_TYPED, most, count, error)) {
        error_prepend(error, "%s ", what);
        return false;
    }
    return true;
}

bool options_number(const char *what, const char *text, uint32_t most, uint32_t *count,
                    struct error *error) {
    uint64_t value = *count;
    if (!options_wide_number(what, text, most, &value, error)) {
        return false;
    }
    *count = (uint32_t)value;
    return true;
}

bool options_choice(const struct options *options, enum option option, const char *const *names,
                    size_t count, size_t *choice, struct error *error) {
    return options->given[option] == NULL ||
           options_find(option, options->given[option], names, count, choice, error);
}

bool options_find(enum option option, const char *value, const char *const *names, size_t count,
                  size_t *choice, struct error *error) {
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(value, names[i]) == 0) {
            *choice = i;
            return true;
        }
    }
    struct sink list = {0};
    for (size_t i = 0; i < count; i++) {
        sink_separate_words(&list, i, count, " or ");
        sink_format(&list, "'%s'", names[i]);
    }
    error_set(error, "%s '%s' is unknown; use %s", known[option].name, error_excerpt(value).text,
              sink_text(&list));
    sink_free(&list);
    return false;
}

bool options_json(const struct options *options, bool *is_json, struct error *error) {
    static const char *const styles[] = {"text", "json"};
    size_t style = 0;
    const bool ok = options_choice(options, OPTION_FORMAT, styles, COUNT_OF(styles), &style, error);
    *is_json = style == 1;
    return ok;
}
