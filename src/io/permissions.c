#include "io/permissions.h"

#include <errno.h>
#include <unistd.h>

#include "base/memory.h"

#ifdef __linux__
#include <sys/xattr.h>

/* Linux keeps a file's access control list in this extended attribute. */
static const char acl_name[] = "system.posix_acl_access";

/* Linux allows this much for a value, and for the list of names. That is too much for the stack,
 * which cannot say that it has run out. */
enum { ATTRIBUTE_BYTES = 64 * 1024 };

struct attribute_buffers {
    char names[ATTRIBUTE_BYTES];
    char value[ATTRIBUTE_BYTES];
};

static bool copy_attribute(int file, const char *old_path, const char *name, char *value) {
    const ssize_t length = getxattr(old_path, name, value, ATTRIBUTE_BYTES);
    return length >= 0 && fsetxattr(file, name, value, (size_t)length, 0) == 0;
}

/* Whether the result of getxattr says that there is no list. A drive that has no attributes at all
 * gives one of the last three errors. */
static bool shows_no_acl(ssize_t result) {
    return result < 0 &&
           (errno == ENODATA || errno == ENOTSUP || errno == EINVAL || errno == ENOSYS);
}

static bool lacks_acl(const char *path) {
    return shows_no_acl(getxattr(path, acl_name, NULL, 0));
}

/* Users' own attributes and an SELinux label are kept where the system lets this user set them.
 * Returns whether a list is named among the attributes. */
static bool inherit_labels(int file, const char *old_path, struct attribute_buffers *buffers) {
    const char *const names = buffers->names;
    const ssize_t length = listxattr(old_path, buffers->names, ATTRIBUTE_BYTES);
    bool names_acl = false;
    for (const char *name = names; length > 0 && name < names + length; name += strlen(name) + 1) {
        if (strncmp(name, "user.", strlen("user.")) == 0 || strcmp(name, "security.selinux") == 0) {
            (void)copy_attribute(file, old_path, name, buffers->value);
        }
        names_acl |= strcmp(name, acl_name) == 0;
    }
    return names_acl;
}

/* If the old file has no list, the new one must lose the list that it got from its folder. */
static bool drop_acl(int file) {
    if (fremovexattr(file, acl_name) == 0) {
        return true;
    }
    const int cause = errno;
    const bool has_none = shows_no_acl(fgetxattr(file, acl_name, NULL, 0));
    errno = cause;
    return has_none;
}

/* A list that is named must be copied, whatever getxattr says of it. Without it, the group would
 * gain what the list gave to single users. */
static bool inherit_attributes(int file, const char *old_path) {
    struct attribute_buffers *const buffers = memory_zeroed(1, sizeof *buffers);
    const bool has_acl = inherit_labels(file, old_path, buffers) || !lacks_acl(old_path);
    const bool ok =
        has_acl ? copy_attribute(file, old_path, acl_name, buffers->value) : drop_acl(file);
    const int cause = errno;
    free(buffers);
    errno = cause;
    return ok;
}
#else
static bool lacks_acl(const char *path) {
    (void)path;
    return false; /* it is not known */
}

static bool inherit_attributes(int file, const char *old_path) {
    (void)file;
    (void)old_path;
    return true;
}
#endif

mode_t permissions_to_start_with(const char *old_path, const struct stat *old) {
    const uint32_t mode = old->st_mode;
    const uint32_t of_all = lacks_acl(old_path) ? mode & mode >> 3 & 06U : 0;
    return (mode_t)(0600U | of_all << 3 | of_all);
}

/* Only root may give a file away, so the owner is kept where possible, and else the group. If the
 * group changes too, the new group gets no more than everybody else has. The mode is set last,
 * because on a file with a list its group bits are the list's mask, and setting a list resets them.
 * A Windows drive or a share may refuse that, and then it is enough that nobody gains by it. */
bool permissions_inherit(int file, const char *old_path, const struct stat *old) {
    const bool set_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    struct stat new;
    if (!inherit_attributes(file, old_path) || fstat(file, &new) != 0) {
        return false;
    }
    const bool kept_group = set_group || new.st_gid == old->st_gid;
    const uint32_t mode = old->st_mode & (kept_group ? 07777U : 0707U | (old->st_mode & 07U) << 3);
    return fchmod(file, (mode_t)mode) == 0 || (new.st_mode & ~mode & 066U) == 0;
}
