/* The temporary files and new folders that a failure or an interrupt must take away again.
 * A signal handler has to find them, so this list is a global. */
#pragma once

#include <signal.h>
#include <stdbool.h>
#include <sys/types.h>

/* Creates a file with a new name in `folder`, and returns its descriptor, or -1 with errno set.
 * `*path` lasts until litter_clear. */
int litter_create_file(const char *folder, mode_t mode, const char **path);

/* Creates a private folder with a new name in `folder`, for a library that names its own temporary
 * files. It is always removed, with every file in it. Returns false with errno set. */
bool litter_create_scratch_folder(const char *folder, const char **path);

/* Creates `folder` and its missing parents. Returns false with errno set. */
bool litter_create_folders(const char *folder);

/* Removes all that is listed. Safe in a signal handler. */
void litter_sweep(void);

/* Removes the files, and the folders unless they are to be kept, and empties the list. */
void litter_clear(bool keep_folders);

/* Holds back every signal until the mask that it returns goes to litter_release_signals. */
sigset_t litter_hold_signals(void);
void litter_release_signals(const sigset_t *mask);
