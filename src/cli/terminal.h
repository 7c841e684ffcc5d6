/* Messages, and what the terminal can show. */
#pragma once

#include "base/sink.h"

/* Prints to standard error. If that fails, there is nowhere left to say so. */
PRINTF_LIKE(1) void terminal_say(const char *format, ...);

/* These print "balltab: ", the kind if there is one, the message and a line end. Invisible
 * characters, as in a file name that ends in a carriage return, are shown as escapes. */
void terminal_error(const char *message);
void terminal_warn(const char *message);
PRINTF_LIKE(2) void terminal_remark(const char *kind, const char *format, ...);

/* Prints the result of a check as a line of its own, with invisible characters as escapes. */
PRINTF_LIKE(1) void terminal_report(const char *format, ...);

/* The width of standard output: COLUMNS if it is set, else the terminal's, else 80. */
uint32_t terminal_width(void);

/* Whether standard output is a terminal whose user wants colour. */
bool terminal_has_colour(void);

/* Prints an empty line and a text that was gathered in memory, wrapped to the terminal's width, and
 * frees the text. An empty text prints nothing. */
void terminal_print_paragraphs(struct sink *out, struct sink *text);
