/* Turns the options of `build` into one request for each output. */
#ifndef BALLTAB_CLI_COMMANDS_REQUESTS_H
#define BALLTAB_CLI_COMMANDS_REQUESTS_H

#include "cli/command.h"
#include "write/format.h"

/* How many there are: one for each -o, or one for standard output. */
size_t requests_count(const struct options *options);

/* Fills `requests`, and refuses all that can be refused without touching a file. */
bool requests_make(struct request *requests, const struct invocation *invocation,
                   struct error *error);

#endif
