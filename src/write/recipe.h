/* The command that makes an output again. */
#ifndef BALLTAB_WRITE_RECIPE_H
#define BALLTAB_WRITE_RECIPE_H

#include "read/command_line.h"
#include "write/format.h"

/* The options are the same however the request was typed: this output only, base names, and the
 * game's defaults spelled out. */
struct command_line recipe_make(const struct request *request);

/* Adds only the options that spell the game. */
void recipe_add_game(struct command_line *line, const struct request *request);

/* Adds an option whose value is the path of a file. */
void recipe_add_file(struct command_line *line, const char *option, const char *path);

/* Prints "balltab build" and the options. `quote` is such as quote_for_file. */
void recipe_print_line(struct sink *sink, const struct command_line *line,
                       void (*quote)(struct sink *sink, const char *word));

/* Makes the request's command, and prints it for a file. */
void recipe_print(struct sink *sink, const struct request *request);

/* Prints a word so that any POSIX shell reads it back unchanged, for a command that is kept in a
 * file. It uses only printable ASCII that can neither open nor close a C comment, and that no
 * licence tool takes for a notice. */
void quote_for_file(struct sink *sink, const char *word);

/* Prints a word so that any POSIX shell reads it back unchanged, for a command that is shown to be
 * run. It keeps visible characters as they are, and prints nothing that acts on a terminal. */
void quote_for_terminal(struct sink *sink, const char *word);

/* Whether the word needs no quotes. */
bool quote_is_needless(const char *word);

/* Whether every name that a header makes from `prefix` is an identifier that neither C nor C++
 * reserves. */
bool prefix_admit(const char *prefix, struct error *error);

/* The request's prefix, or else the stem of its file made into an admissible one. The caller frees
 * it. */
char *prefix_make(const struct request *request);

#endif
