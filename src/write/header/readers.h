/* Prints the C that reads a header's lookups, however they are stored. */
#ifndef BALLTAB_WRITE_HEADER_READERS_H
#define BALLTAB_WRITE_HEADER_READERS_H

#include "write/header/contents.h"

/* Prints one function for each lookup but the grid and the terms, which returns an entry. */
void readers_print(struct sink *sink, const struct contents *contents);

/* Prints a function for each width of entry in use, which loads one from an AVR's flash. */
void readers_print_loads(struct sink *sink, const struct contents *contents);

/* What avr-libc calls an entry of this stage: "byte", "word" or "dword". */
const char *readers_unit(const struct stage *stage);

#endif
