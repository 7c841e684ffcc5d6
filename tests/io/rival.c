/* Preloaded by a test, this plays a second run that made the folder "new" and then failed: just
 * after the program has found that the folder exists, it removes the folder, once. */
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

int mkdir(const char *path, mode_t mode) {
    const int result = mkdirat(AT_FDCWD, path, mode);
    const int cause = errno;
    if (result != 0 && cause == EEXIST && mkdirat(AT_FDCWD, "rival-was-here", mode) == 0) {
        (void)rmdir(path);
    }
    errno = cause;
    return result;
}
