/* Header format 1. It is released, and its files are checked byte for byte, so this folder writes
 * it again for the comparison alone. Nothing in it may change, and only the check may use it.
 *
 * It borrows the packer, the arrays, the expressions and the command's options from today's code.
 * The files in data/golden/format1 pin those. Whoever changes what one of them prints must first
 * copy it here. */
#pragma once

#include "read/command_line.h"
#include "write/header/contents.h"

/* Whether a command of format 1 can hold this option with this value. */
bool format1_has_option(struct setting setting);

/* The command that format 1 would carry. */
struct command_line format1_make_recipe(const struct request *request);

/* As a format's `write`, for a request whose command is that of a real header of format 1. */
bool format1_write(struct sink *sink, const struct request *request, const struct cells *cells,
                   const struct progress *progress, struct error *error);

/* Four sentences, on the allowed takes, the opening, the rule and who wins, as rules_describe. */
void format1_print_rules(struct sink *sink, const struct game *game, const char *margin,
                         size_t width);

/* Prints one C function for each lookup of format 1, which reads an entry however it is stored. */
void format1_print_readers(struct sink *sink, const struct contents *contents);
