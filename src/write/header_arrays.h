/* A header's data as C: template slots whose subject is a `struct header_data`. */
#ifndef BALLTAB_WRITE_HEADER_ARRAYS_H
#define BALLTAB_WRITE_HEADER_ARRAYS_H

#include "base/sink.h"

void header_print_declarations(struct sink *sink, const void *subject);
void header_print_arrays(struct sink *sink, const void *subject);

/* One function for each lookup, which reads an entry whatever the layout. */
void header_print_readers(struct sink *sink, const void *subject);

#endif
