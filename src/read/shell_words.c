#include "read/shell_words.h"

#include <stdlib.h>
#include <string.h>

enum { OCTAL_DIGITS = 3 };

/* Copies what stands in the quotes that open at `at`. Returns where they end. */
static const char *copy_quoted(char **to, const char *at) {
    const bool has_escapes = *at == '$';
    for (at += has_escapes ? 2 : 1; *at != '\'' && *at != '\0';) {
        if (has_escapes && *at == '\\' && strspn(at + 1, "01234567") >= OCTAL_DIGITS) {
            *(*to)++ = (char)((at[1] - '0') * 64 + (at[2] - '0') * 8 + (at[3] - '0'));
            at += 1 + OCTAL_DIGITS;
        } else {
            *(*to)++ = *at++;
        }
    }
    return at + (*at != '\0');
}

bool shell_words_split(struct shell_words *words, const char *command, struct error *error) {
    const size_t length = strlen(command);
    *words =
        (struct shell_words){calloc(length / 2 + 2, sizeof *words->items), 0, malloc(length + 1)};
    if (words->items == NULL || words->text == NULL) {
        return FAIL_MEMORY(error);
    }
    char *to = words->text;
    for (const char *at = command + strspn(command, " "); *at != '\0'; at += strspn(at, " ")) {
        words->items[words->count++] = to;
        while (*at != ' ' && *at != '\0') {
            if (*at == '\'' || (at[0] == '$' && at[1] == '\'')) {
                at = copy_quoted(&to, at);
            } else {
                *to++ = *at++;
            }
        }
        *to++ = '\0';
    }
    return true;
}

void shell_words_free(const struct shell_words *words) {
    free(words->items);
    free(words->text);
}
