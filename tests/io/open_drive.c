/* Stands in for a drive on which every new file is open to all, and no mode can be set. */
#include <errno.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* A new file is given its owner before anything looks at its mode. */
int fchown(int fd, uid_t owner, gid_t group) {
    (void)owner;
    (void)group;
    (void)syscall(SYS_fchmod, fd, 0777);
    errno = EPERM;
    return -1;
}

int fchmod(int fd, mode_t mode) {
    (void)fd;
    (void)mode;
    errno = EPERM;
    return -1;
}
