/* Prints a word so that a shell reads it back unchanged. */
#ifndef BALLTAB_WRITE_QUOTE_H
#define BALLTAB_WRITE_QUOTE_H

#include "base/sink.h"

/* For a command that is kept in a file: printable ASCII that can neither open nor close a C
 * comment, and that no licence tool takes for a notice. It is plain sh, unless the word has a
 * character outside ASCII or ends in a line break. */
void quote_for_file(struct sink *sink, const char *word);

/* For a command that is shown to be run: always plain sh, and with nothing that acts on a terminal.
 */
void quote_for_terminal(struct sink *sink, const char *word);

/* Whether the word needs no quotes. */
bool quote_is_needless(const char *word);

#endif
