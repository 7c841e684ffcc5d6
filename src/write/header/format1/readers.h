/* Prints one C function for each lookup of format 1, which reads an entry however it is stored. */
#ifndef BALLTAB_WRITE_HEADER_FORMAT1_READERS_H
#define BALLTAB_WRITE_HEADER_FORMAT1_READERS_H

#include "write/header/contents.h"

void format1_print_readers(struct sink *sink, const struct contents *contents);

#endif
