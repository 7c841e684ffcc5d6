/* Quotes for the words of a shell command. */
#pragma once

#include "base/sink.h"

/* Prints a word so that any POSIX shell reads it back unchanged, for a command that is kept in a
 * file. It uses only printable ASCII that can neither open nor close a C comment, and that no
 * licence tool takes for a notice. */
void quote_for_file(struct sink *sink, const char *word);

/* Prints a word so that any POSIX shell reads it back unchanged, for a command that is shown to be
 * run. It keeps visible characters as they are, and prints nothing that acts on a terminal. */
void quote_for_terminal(struct sink *sink, const char *word);

/* Whether the word needs no quotes. */
bool quote_is_needless(const char *word);

/* Whether the text starts with the likes of _x0041_, which a spreadsheet reads as a character. */
bool quote_starts_character_code(const char *at);
