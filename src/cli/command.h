/* What a command declares, and what main hands to it. */
#pragma once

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
