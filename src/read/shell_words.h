/* Splits the command in a header's comment into words, without a shell. It knows the quoting that
 * write/recipe.c uses: '...', and $'...' with octal escapes. Nothing is ever expanded. */
#ifndef BALLTAB_READ_SHELL_WORDS_H
#define BALLTAB_READ_SHELL_WORDS_H

#include "base/error.h"

struct shell_words {
    char **items; /* and then NULL */
    size_t count;
    char *text; /* which the items point into */
};

/* Call shell_words_free in any case. It fails only for want of memory. */
bool shell_words_split(struct shell_words *words, const char *command, struct error *error);
void shell_words_free(const struct shell_words *words);

#endif
