/* A file that is replaced keeps its owner and its permissions. */
#pragma once

#include <stdbool.h>
#include <sys/stat.h>

/* The mode to create the new file with. It gives others only what all of them had, and so it is
 * safe whatever the file's group is. Where modes cannot be set, it is the one that stays. */
mode_t permissions_to_start_with(const char *old_path, const struct stat *old);

/* Gives the new, open `file` the owner, mode, access control list and other extended attributes of
 * the file at `old_path`, as far as the user may. Nobody gains access that they did not have.
 * Returns false with errno set. */
bool permissions_inherit(int file, const char *old_path, const struct stat *old);
