/* Messages, and what the terminal can show. */
#ifndef BALLTAB_CLI_TERMINAL_H
#define BALLTAB_CLI_TERMINAL_H

#include <stdint.h>

#include "base/error.h"

/* Prints to standard error. If that fails, there is nowhere left to say so. */
PRINTF_LIKE(1) void terminal_say(const char *format, ...);

/* These print "balltab: ", a word for the kind, the message and a line end. Invisible characters,
 * as in a file name that ends in a carriage return, are shown as escapes. */
void terminal_error(const char *message);
void terminal_warn(const char *message);
PRINTF_LIKE(2) void terminal_remark(const char *kind, const char *format, ...);

/* The same without the start of the line, for the result of a check. */
PRINTF_LIKE(1) void terminal_report(const char *format, ...);

/* Of standard output: COLUMNS if it is set, else the terminal's width, else 80. */
uint32_t terminal_width(void);
bool terminal_has_colour(void);

#endif
