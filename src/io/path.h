/* File names. What returns `char *` allocates it. */
#pragma once

#include <stdbool.h>

/* Whether `path` is "-", which stands for standard input or output. */
bool path_is_standard(const char *path);

/* The part after the last slash. */
const char *path_base(const char *path);

/* The base name's last dot and what follows it; the end of the name if it has no dot. */
const char *path_suffix(const char *path);

/* The folder that holds `path`: "." for a bare name. */
char *path_folder(const char *path);

/* The path of a file in the folder of `path` that has the base name of `other`. */
char *path_beside(const char *path, const char *other);

/* Where the symbolic links at `path` lead, whether or not a file is there. It stops at a name such
 * as /dev/fd/3, which looks like a link but stands for an open descriptor. It returns NULL, with
 * errno set, if the links do not end. */
char *path_follow_links(const char *path);

/* What a name like /dev/fd/3 or /proc/77/fd/3 stands for. */
enum { NO_DESCRIPTOR = -1, FOREIGN_DESCRIPTOR = -2 /* one of another process */ };

/* The program's own descriptor that `path` names, open or not, or else one of the two above. */
int path_descriptor(const char *path);
