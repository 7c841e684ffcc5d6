/* The text of --help, for the whole program and for one command. */
#pragma once

#include "cli/command.h"

void help_print_overview(struct sink *sink, const struct command *const *commands, size_t count);
void help_print_command(struct sink *sink, const struct command *command);
