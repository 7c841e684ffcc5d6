/* Guesses at what a mistyped word was meant to be. */
#ifndef BALLTAB_CLI_SPELLING_H
#define BALLTAB_CLI_SPELLING_H

#include <stdbool.h>

/* Whether `typed`, up to any '=', is the start of `known` or is two slips of the hand from it. */
bool spelling_is_close(const char *typed, const char *known);

#endif
