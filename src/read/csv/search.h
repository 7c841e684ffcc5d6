/* Finds a file's labels and its delimiter. For reader.c. */
#ifndef BALLTAB_READ_CSV_SEARCH_H
#define BALLTAB_READ_CSV_SEARCH_H

#include "read/csv/reader.h"

/* Starts the reader's parsers, and reads on to the first row below the labels. On success the
 * reader has its `labels` and its `parser`. */
bool search_labels(struct reader *reader, struct error *error);

#endif
