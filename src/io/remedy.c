#include "io/remedy.h"

#include <errno.h>

const char *remedy_for_limit(int cause, const char *otherwise) {
    switch (cause) {
    case EFBIG:
        return "raise the file size limit (ulimit -f), or ask for a smaller table";
    case EMFILE:
        return "raise the limit on open files (ulimit -n), or name fewer files";
    case ENFILE:
        return "close some programs, and try again";
    case ENOMEM:
        return "free some memory";
    default:
        return otherwise;
    }
}

const char *remedy_for_reading(int cause) {
    if (cause == EACCES || cause == EPERM) {
        return "make the file and its folder readable";
    }
    return remedy_for_limit(cause, "check the path");
}
