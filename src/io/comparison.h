/* Compares new content, as it is produced, with a file. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

struct comparison {
    FILE *file;         /* NULL once the two are known to differ */
    bool allows_editor; /* CRLF in the file equals LF, and it may start with a byte-order mark */
    int failure;        /* why the file could not be read: an errno, or 0 */
};

struct comparison comparison_open(const char *path, bool allows_editor);
void comparison_feed(struct comparison *comparison, const char *bytes, size_t length);

/* Whether the file holds what was fed and no more. Harmless on a zeroed or closed comparison. */
bool comparison_close(struct comparison *comparison);
