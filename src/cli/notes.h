/* What the commands remark on standard error: that a valid command is probably not what the user
 * meant, and what a check found. */
#pragma once

#include "cli/command.h"
#include "compare/output.h"

/* `sum 1 3 5 7` looks like nim. This says which game it is, if no game option is given. */
void note_default_game(const struct options *options);

/* Gives the lines that were gathered in memory as a note, if there are any, and frees them. */
void note_and_free(struct sink *text);

/* Beside JSON, this gives the remark of rules_caution. */
void note_end_of_takes_file(const struct game *game, uint64_t balls);

/* `query --rule 3 5 7` asks about a limit that play never gives, and was probably meant as two
 * piles. This says so if `limit` is such a one. */
void note_limit(const struct game *game, uint64_t balls, uint64_t limit);

/* `sum --rule 3 9:3 10:5` was probably meant as two games, each with its own rule. This says so and
 * returns true, if play never gives this pile this limit. */
bool note_pile_limit(const struct game *game, uint64_t balls, uint64_t limit);

/* Says what `check` or `build --check` found of one file, and returns the exit status that goes
 * with it. A quiet report names only failures. */
enum status file_report(struct file_comparison *comparison, const char *name, bool is_quiet);
