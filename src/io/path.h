/* File names. What returns `char *` allocates it, and returns NULL with errno set. */
#ifndef BALLTAB_IO_PATH_H
#define BALLTAB_IO_PATH_H

#include <stdbool.h>

/* Whether `path` is "-", which stands for standard input or output. */
bool path_is_standard(const char *path);

/* The part after the last slash. */
const char *path_base(const char *path);

/* The base name's last dot and what follows it; the end of the name if it has no dot. */
const char *path_suffix(const char *path);

/* The folder that holds `path`: "." for a bare name. */
char *path_folder(const char *path);

/* Where the symbolic links at `path` lead, whether or not a file is there. */
char *path_follow_links(const char *path);

#endif
