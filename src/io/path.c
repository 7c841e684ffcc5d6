#include "io/path.h"

#include <errno.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/util.h"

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
    return length == 0 ? strdup(".") : strndup(path, length > 1 ? length - 1 : 1);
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

char *path_follow_links(const char *path) {
    char *current = strdup(path);
    for (uint32_t links = 0; current != NULL; links++) {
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
        const size_t kept = target[0] == '/' ? 0 : (size_t)(path_base(current) - current);
        char *const next = calloc(kept + (size_t)length + 1, 1);
        if (next != NULL) {
            memcpy(next, current, kept);
            memcpy(next + kept, target, (size_t)length);
        }
        free(current);
        current = next;
    }
    return NULL;
}

char *path_beside(const char *path, const char *other) {
    const char *const folder = path_base(path) > path ? path : "./";
    const size_t length = (size_t)(path_base(folder) - folder);
    const size_t size = strlen(path_base(other)) + 1;
    char *const joined = malloc(length + size);
    if (joined != NULL) {
        memcpy(joined, folder, length);
        memcpy(joined + length, path_base(other), size);
    }
    return joined;
}
