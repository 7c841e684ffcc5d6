#include "write/quote.h"

#include "base/text.h"
#include "read/command_line.h"

bool quote_is_needless(const char *word) {
    const char *at = word;
    while (*at != '\0' && (is_letter(*at) || is_digit(*at) || strchr("_-+.,/", *at) != NULL)) {
        at++;
    }
    return at > word && *at == '\0';
}

bool quote_starts_character_code(const char *at) {
    return starts_with(at, "_x") && strspn(at + 2, "0123456789ABCDEFabcdef") == 4 && at[6] == '_';
}

/* Two question marks could start a trigraph, and a slash beside a star could open or close a
 * comment. */
static bool starts_risky_pair(const char *at) {
    return starts_with(at, "??") || starts_with(at, "/*") || starts_with(at, "*/") ||
           quote_starts_character_code(at);
}

/* Licence tools take any line with "SPDX-...:", "Copyright " or "Copyright(c)" for a notice, and a
 * command would be a garbled one. This tells whether the character at `at` ends such a mark. */
static bool ends_licence_mark(const char *word, const char *at) {
    if (*at != ':') {
        const size_t length = strlen("Copyright");
        return (*at == ' ' || *at == '(' || *at == '\0') && (size_t)(at - word) >= length &&
               starts_with(at - length, "Copyright");
    }
    while (at > word && (is_letter(at[-1]) || at[-1] == '-')) {
        if (starts_with(--at, "SPDX-")) {
            return true;
        }
    }
    return false;
}

/* A shell joins quoted pieces that touch. So two quotes keep apart what must not stand together. */
static void print_in_pieces(struct sink *sink, const char *word) {
    sink_char(sink, '\'');
    for (const char *at = word; *at != '\0'; at++) {
        if (*at == '\'') {
            sink_put(sink, "'\\''");
        } else if (ends_licence_mark(word, at)) {
            sink_format(sink, "''%c", *at);
        } else if (starts_risky_pair(at)) {
            sink_format(sink, "%c''", *at);
        } else {
            sink_char(sink, *at);
        }
    }
    sink_char(sink, '\'');
}

/* Prints the word as the format of printf. The shell drops the line breaks at the end of what
 * printf prints, so each of those is spelled by itself. */
static void print_with_escapes(struct sink *sink, const char *word) {
    const char *end = word + strlen(word);
    while (end > word && end[-1] == '\n') {
        end--;
    }
    sink_put(sink, PRINTF_QUOTE_START);
    for (const char *at = word; at < end; at++) {
        if (strchr("'\\%", *at) != NULL || (at == word && *at == '-') || !is_printable(*at) ||
            starts_risky_pair(at) || ends_licence_mark(word, at)) {
            sink_format(sink, "\\%03o", (unsigned)(unsigned char)*at);
        } else {
            sink_char(sink, *at);
        }
    }
    sink_put(sink, PRINTF_QUOTE_END);
    sink_repeat(sink, QUOTED_LINE_BREAK, strlen(QUOTED_LINE_BREAK), strlen(end));
}

void quote_for_file(struct sink *sink, const char *word) {
    bool needs_escapes = false;
    bool needs_quotes = !quote_is_needless(word) || ends_licence_mark(word, strchr(word, '\0'));
    for (const char *at = word; *at != '\0'; at++) {
        needs_escapes |= !is_printable(*at);
        needs_quotes |= starts_risky_pair(at);
    }
    if (needs_escapes) {
        print_with_escapes(sink, word);
    } else if (needs_quotes) {
        print_in_pieces(sink, word);
    } else {
        sink_put(sink, word);
    }
}

void quote_for_terminal(struct sink *sink, const char *word) {
    bool is_visible = true;
    for (const char *at = word; *at != '\0'; at += text_show(at).bytes) {
        is_visible &= !text_show(at).is_escape;
    }
    if (quote_is_needless(word)) {
        sink_put(sink, word);
    } else if (is_visible) {
        print_in_pieces(sink, word);
    } else {
        print_with_escapes(sink, word);
    }
}
