#include "io/path.h"

#include <errno.h>
#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

char *path_follow_links(const char *path) {
    char *current = strdup(path);
    for (uint32_t links = 0; current != NULL; links++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(current, target, sizeof target);
        if (length <= 0) {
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
