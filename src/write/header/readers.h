/* Prints one C function for each lookup of a header, which reads an entry however it is stored. */
#ifndef BALLTAB_WRITE_HEADER_READERS_H
#define BALLTAB_WRITE_HEADER_READERS_H

#include "write/header/contents.h"

void readers_print(struct sink *sink, const struct contents *contents);

#endif
