/* Preloaded by a test, this sends the program SIGTERM just before a call of unlink, as an interrupt
 * might. INTERRUPT_AT says which call, from 1. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

int unlink(const char *name) {
    static long calls;
    const char *const wanted = getenv("INTERRUPT_AT");
    if (wanted != NULL && ++calls == strtol(wanted, NULL, 10)) {
        (void)raise(SIGTERM);
    }
    return unlinkat(AT_FDCWD, name, 0);
}
