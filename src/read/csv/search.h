/* The second stage of reading: finds a file's labels and its delimiter. */
#ifndef BALLTAB_READ_CSV_SEARCH_H
#define BALLTAB_READ_CSV_SEARCH_H

#include "read/csv/attempt.h"

/* Sets `found` to the attempt that explains the head best. Free its labels in any case. A failure
 * sets `*line` to the line that its message is about, or to 0 if it is about the whole file. */
bool search_labels(struct attempt *found, struct head *head, const struct file_kind *kind,
                   uint64_t *line, struct error *error);

#endif
