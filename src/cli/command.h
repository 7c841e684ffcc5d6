/* What a command declares, what main hands to it, and the steps by which main gets there. */
#ifndef BALLTAB_CLI_COMMAND_H
#define BALLTAB_CLI_COMMAND_H

#include "base/error.h"
#include "base/progress.h"
#include "cli/options.h"
#include "game/game.h"

enum status { STATUS_OK = 0, STATUS_DIFFERENT = 1, STATUS_ERROR = 2 };

struct invocation {
    const struct options *options;
    struct game *game;
    struct sink *out; /* standard output, which main flushes and checks */
    const struct progress *progress;
};

struct command {
    struct syntax syntax;
    const char *purpose;
    const char *help; /* its own arguments and options */
    const char *examples;
    /* With STATUS_ERROR it leaves a message, which is empty if it has printed its errors itself. */
    enum status (*run)(const struct invocation *invocation, struct error *error);
    /* The game comes in normal play, and the command applies --misere itself. A user is then not
     * first asked for the opening of a misere game that the command goes on to refuse. */
    bool applies_misere_itself;
};

extern const struct command build_command;
extern const struct command query_command;
extern const struct command pattern_command;
extern const struct command sum_command;
extern const struct command show_command;
extern const struct command verify_command;
extern const struct command check_command;

/* The text of --help. */
void help_print_overview(struct sink *sink, const struct command *const *commands, size_t count);
void help_print_command(struct sink *sink, const struct command *command);

/* Turns the game options into a game, which starts zeroed. This reads the rule file or takes file
 * that the options name. */
bool load_game(struct game *game, const struct options *options, struct error *error);

/* The name of that file, or NULL if there is none. */
const char *load_source(const struct options *options);

/* Makes the process safe to write files from. Afterwards a fatal signal or a lack of memory removes
 * the litter before it ends the program, a file size limit is an ordinary write error, and no file
 * can be opened in the place of a closed standard stream. */
bool process_prepare(struct error *error);

#endif
