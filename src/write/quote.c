#include "write/recipe.h"

#include "base/text.h"
#include "read/command_line.h"

bool quote_is_needless(const char *word) {
    const char *at = word;
    while (*at != '\0' && (is_letter(*at) || is_digit(*at) || strchr("_-+.,/", *at) != NULL)) {
        at++;
    }
    return at > word && *at == '\0';
}

static bool is_printable(char c) {
    return c >= ' ' && c <= '~';
}

/* Two question marks could start a trigraph, and a slash beside a star could open or close a
 * comment. */
static bool starts_risky_pair(const char *at) {
    return starts_with(at, "??") || starts_with(at, "/*") || starts_with(at, "*/");
}

/* Licence tools take any line with "SPDX-...:", "Copyright " or "Copyright(c)" for a notice, and a
 * command would be a garbled one. This tells whether the character at `at` completes such a mark.
 */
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
        sink_put(sink, ends_licence_mark(word, at) ? "''" : "");
        sink_char(sink, *at);
        sink_put(sink, *at == '\'' ? "\\''" : starts_risky_pair(at) ? "''" : "");
    }
    sink_char(sink, '\'');
}

/* Prints the first `length` bytes, for $'...' or as the format of printf. */
static void print_with_escapes(struct sink *sink, const char *word, size_t length, bool is_format) {
    sink_put(sink, is_format ? PRINTF_QUOTE_START : BASH_QUOTE_START);
    for (const char *at = word; at < word + length; at++) {
        const bool is_special =
            *at == '\'' || *at == '\\' || (is_format && (*at == '%' || (at == word && *at == '-')));
        if (is_special || !is_printable(*at) || starts_risky_pair(at) ||
            ends_licence_mark(word, at)) {
            sink_format(sink, "\\%03o", (unsigned)(unsigned char)*at);
        } else {
            sink_char(sink, *at);
        }
    }
    sink_put(sink, is_format ? PRINTF_QUOTE_END : "'");
}

/* $(...) drops the line breaks at the end of a text. */
static size_t length_without_final_breaks(const char *word) {
    size_t length = strlen(word);
    while (length > 0 && word[length - 1] == '\n') {
        length--;
    }
    return length;
}

void quote_for_file(struct sink *sink, const char *word) {
    const size_t length = strlen(word);
    bool is_ascii = true;
    bool needs_escapes = false;
    for (const char *at = word; *at != '\0'; at++) {
        is_ascii &= (unsigned char)*at < 0x80;
        needs_escapes |= !is_printable(*at);
    }
    if (needs_escapes) {
        print_with_escapes(sink, word, length,
                           is_ascii && length_without_final_breaks(word) == length);
    } else if (quote_is_needless(word) && !ends_licence_mark(word, word + length)) {
        sink_put(sink, word);
    } else {
        print_in_pieces(sink, word);
    }
}

void quote_for_terminal(struct sink *sink, const char *word) {
    bool is_visible = true;
    for (const char *at = word; *at != '\0'; at += text_show(at).bytes) {
        is_visible &= strlen(text_show(at).text) == text_show(at).bytes;
    }
    if (quote_is_needless(word)) {
        sink_put(sink, word);
    } else if (is_visible) {
        print_in_pieces(sink, word);
    } else {
        const size_t length = length_without_final_breaks(word);
        print_with_escapes(sink, word, length, true);
        sink_format(sink, word[length] != '\0' ? "'%s'" : "%s", word + length);
    }
}
