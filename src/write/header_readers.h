/* One C function for each lookup of a header, which reads an entry whatever the layout. */
#ifndef BALLTAB_WRITE_HEADER_READERS_H
#define BALLTAB_WRITE_HEADER_READERS_H

#include "base/sink.h"

/* A template slot whose subject is a `struct header_data`. */
void header_print_readers(struct sink *sink, const void *subject);

#endif
