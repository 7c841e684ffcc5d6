#include "io/remedy.h"

#include <errno.h>
#include <stddef.h>

const char *remedy_for_limit(int cause) {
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
        return NULL;
    }
}
