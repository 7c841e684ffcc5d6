/* A file that is replaced keeps its owner and its permissions. */
#pragma once

#include <stdbool.h>
#include <sys/stat.h>

/* Gives the new, open `file` the owner, mode, access control list and other extended attributes of
 * the file at `old_path`, as far as the user may. Nobody gains access that they did not have.
 * Returns false with errno set. */
bool permissions_inherit(int file, const char *old_path, const struct stat *old);
