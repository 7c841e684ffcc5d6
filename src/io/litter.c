#include "io/litter.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/sink.h"

enum { MAX_ATTEMPTS = 100000 };

struct piece {
    struct piece *older;
    bool is_folder;
    DIR *entries; /* of a scratch folder, which is emptied before it is removed */
    char path[];
};

/* Newest first, so a folder is emptied before its turn. Changed only while signals are held. */
static struct piece *volatile newest;

sigset_t litter_hold_signals(void) {
    sigset_t all;
    sigset_t mask;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &mask);
    return mask;
}

void litter_release_signals(const sigset_t *mask) {
    sigprocmask(SIG_SETMASK, mask, NULL);
}

/* Creates and lists a piece in one step, as signals see it. Returns what open or mkdir does. */
static int create(const char *path, size_t length, bool is_folder, mode_t mode) {
    struct piece *const piece = memory_zeroed(1, sizeof *piece + length + 1);
    piece->older = newest;
    piece->is_folder = is_folder;
    memcpy(piece->path, path, length);

    const sigset_t mask = litter_hold_signals();
    const int result = is_folder ? mkdir(piece->path, mode)
                                 : open(piece->path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    const int cause = errno;
    if (result >= 0) {
        newest = piece;
    } else {
        free(piece);
    }
    litter_release_signals(&mask);
    errno = cause;
    return result;
}

/* The same under a new name in `folder`. */
static int create_named(const char *folder, bool is_folder, mode_t mode, const char **path) {
    int cause = EEXIST;
    for (uint32_t attempt = 0; attempt < MAX_ATTEMPTS && cause == EEXIST; attempt++) {
        struct sink name = {0};
        sink_format(&name, "%s/.balltab-%jd-%u.tmp", folder, (intmax_t)getpid(), attempt);
        const int result = create(name.bytes, name.length, is_folder, mode);
        cause = errno;
        sink_free(&name);
        if (result >= 0) {
            *path = newest->path;
            return result;
        }
    }
    errno = cause;
    return -1;
}

int litter_create_file(const char *folder, mode_t mode, const char **path) {
    return create_named(folder, false, mode, path);
}

/* The folder is opened now, since opendir allocates and so has no place in a signal handler. */
bool litter_create_scratch_folder(const char *folder, const char **path) {
    if (create_named(folder, true, 0700, path) != 0) {
        return false;
    }
    const sigset_t mask = litter_hold_signals();
    newest->entries = opendir(*path);
    const int cause = errno;
    litter_release_signals(&mask);
    errno = cause;
    return newest->entries != NULL;
}

bool litter_create_folders(const char *folder) {
    for (size_t end = 0; folder[end] != '\0';) {
        end += strspn(folder + end, "/");
        end += strcspn(folder + end, "/");
        if (create(folder, end, true, 0777) != 0 && errno != EEXIST && errno != EISDIR) {
            return false;
        }
    }
    return true;
}

/* Failure is expected: a file may have been renamed, and a folder may have been filled. Only this
 * function reads `entries`, and always with signals held, so a handler never finds them in use. */
static void remove_piece(const struct piece *piece) {
    if (piece->entries != NULL) {
        rewinddir(piece->entries);
        for (const struct dirent *entry = NULL; (entry = readdir(piece->entries)) != NULL;) {
            (void)unlinkat(dirfd(piece->entries), entry->d_name, 0);
        }
    }
    (void)(piece->is_folder ? rmdir(piece->path) : unlink(piece->path));
}

void litter_sweep(void) {
    for (const struct piece *piece = newest; piece != NULL; piece = piece->older) {
        remove_piece(piece);
    }
}

void litter_clear(bool keep_folders) {
    const sigset_t mask = litter_hold_signals();
    while (newest != NULL) {
        struct piece *const piece = newest;
        if (!piece->is_folder || !keep_folders || piece->entries != NULL) {
            remove_piece(piece);
        }
        if (piece->entries != NULL) {
            (void)closedir(piece->entries); /* it was only read */
        }
        newest = piece->older;
        free(piece);
    }
    litter_release_signals(&mask);
}
