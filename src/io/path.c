#include "io/path.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

enum { MAX_LINKS = 40 };

bool path_is_standard(const char *path) {
    return strcmp(path, "-") == 0;
}

const char *path_base(const char *path) {
    const char *const slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

const char *path_suffix(const char *path) {
    const char *const dot = strrchr(path_base(path), '.');
    return dot != NULL ? dot : path + strlen(path);
}

char *path_folder(const char *path) {
    const size_t length = (size_t)(path_base(path) - path);
    return length == 0 ? memory_copy_text(".")
                       : memory_copy_start(path, length > 1 ? length - 1 : 1);
}

int path_descriptor(const char *path) {
    static const char *const own_folders[] = {"/dev/fd", "/proc/thread-self/fd", "/proc/self/fd"};
    const char *const base = path_base(path);
    const size_t digits = strspn(base, "0123456789");
    char folder[PATH_MAX] = ".";
    struct stat status;
    if (digits == 0 || digits > 9 || base[digits] != '\0' || base - path >= PATH_MAX) {
        return NO_DESCRIPTOR;
    }
    memcpy(folder, path, (size_t)(base - path));
    if (stat(folder, &status) != 0) {
        return NO_DESCRIPTOR;
    }
    bool is_in_proc = false;
    for (size_t i = 0; i < COUNT_OF(own_folders); i++) {
        struct stat own;
        const bool is_beside = stat(own_folders[i], &own) == 0 && own.st_dev == status.st_dev;
        if (is_beside && own.st_ino == status.st_ino) {
            return (int)strtol(base, NULL, 10);
        }
        is_in_proc = is_beside; /* the last folder decides */
    }
    return is_in_proc ? FOREIGN_DESCRIPTOR : NO_DESCRIPTOR;
}

/* The folder of `path`, if it names one, and then the first `length` bytes of `name`. */
static char *join(const char *path, const char *name, size_t length) {
    const size_t kept = (size_t)(path_base(path) - path);
    char *const joined = memory_zeroed(kept + length + 1, 1);
    memcpy(joined, path, kept);
    memcpy(joined + kept, name, length);
    return joined;
}

char *path_follow_links(const char *path) {
    char *current = memory_copy_text(path);
    for (uint32_t links = 0;; links++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(current, target, sizeof target);
        if (length <= 0 || path_descriptor(current) != NO_DESCRIPTOR) {
            return current;
        }
        if (links == MAX_LINKS || (size_t)length == sizeof target) {
            free(current);
            errno = links == MAX_LINKS ? ELOOP : ENAMETOOLONG;
            return NULL;
        }
        char *const next = join(target[0] == '/' ? "" : current, target, (size_t)length);
        free(current);
        current = next;
    }
}

char *path_beside(const char *path, const char *other) {
    return join(path_base(path) > path ? path : "./", path_base(other), strlen(path_base(other)));
}
