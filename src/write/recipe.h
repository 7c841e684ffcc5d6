/* The command that makes an output again. */
#pragma once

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
