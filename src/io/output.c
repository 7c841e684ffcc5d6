#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/litter.h"
#include "io/path.h"
#include "io/permissions.h"
#include "io/remedy.h"

enum { MAX_FOLDER_ATTEMPTS = 100 };

/* In a sticky folder, such as /tmp, only the owner of a file or of the folder may replace it. */
static bool is_kept_for_its_owner(const struct output *output) {
    if (!output->existed || !S_ISREG(output->status.st_mode) ||
        output->status.st_uid == geteuid()) {
        return false;
    }
    char *const folder = path_folder(output->path);
    struct stat status;
    const bool is_kept =
        stat(folder, &status) == 0 && (status.st_mode & S_ISVTX) != 0 && status.st_uid != geteuid();
    free(folder);
    return is_kept;
}

static const char remedy_for_exposure[] =
    "its access control list or its mode cannot be copied, so a new file cannot be made as "
    "private; remove the old file first, or choose another path";

/* A file that cannot be written, or else its folder, which has to take the temporary file. */
static const char *remedy_for_permissions(const struct output *output) {
    if (output->kind == OUTPUT_CHECKED) {
        return remedy_for_reading(EACCES);
    }
    if (output->kind != OUTPUT_FILE) {
        return "choose another output";
    }
    if (output->path != NULL && is_kept_for_its_owner(output)) {
        return "the file is another user's and its folder is sticky, so its owner must replace it, "
               "or you must choose another path";
    }
    if (output->existed && access(output->name, W_OK) != 0) {
        return "make the file writable, or choose another path";
    }
    if (output->exposure != 0) {
        return remedy_for_exposure;
    }
    return "make its folder writable, since a new file is made there and then renamed, or choose "
           "another path";
}

static const char *remedy(const struct output *output, int cause) {
    switch (cause) {
    case ENOSPC:
    case EDQUOT:
        return "free some space, or write elsewhere";
    case EACCES:
    case EPERM:
        return remedy_for_permissions(output);
    case EISDIR:
        return "name a file, not a folder";
    case ENAMETOOLONG:
        return "choose a shorter name";
    case EPIPE:
        return "keep the other end open until the output is complete";
    case EBADF:
        return "open that descriptor for writing, or name a file";
    default:
        if (output->kind == OUTPUT_CHECKED) {
            return remedy_for_reading(cause);
        }
        return remedy_for_limit(cause, output->exposure != 0 ? remedy_for_exposure
                                                             : "choose another path");
    }
}

static bool fail(const struct output *output, int cause, struct error *error) {
    return FAIL(error, "cannot %s %s: %s; %s", output->kind == OUTPUT_CHECKED ? "check" : "write",
                output->name, strerror(cause), remedy(output, cause));
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* Replacing the file that standard output goes to would lose what the shell has appended to it. */
static int find_standard_descriptor(const struct stat *file) {
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        struct stat status;
        if (fstat(descriptor, &status) == 0 && same_file(&status, file) &&
            (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY) {
            return descriptor;
        }
    }
    return -1;
}

/* Another run that made the same new folder removes it again if it fails, for as long as the folder
 * is empty. So the folder can vanish until our file is in it, and then it is made anew. */
static bool create_in_folder(struct output *output, const char *folder) {
    for (uint32_t attempt = 0; attempt < MAX_FOLDER_ATTEMPTS; attempt++) {
        if (litter_create_folders(folder)) {
            output->descriptor = litter_create_file(folder, 0666, &output->temporary);
        }
        if (output->descriptor >= 0 || errno != ENOENT) {
            break;
        }
    }
    return output->descriptor >= 0 && stat(folder, &output->status) == 0;
}

static bool create_beside_old(struct output *output, const char *folder) {
    const mode_t mode = permissions_to_start_with(output->path, &output->status);
    output->descriptor = litter_create_file(folder, mode, &output->temporary);
    if (output->descriptor < 0) {
        return false;
    }
    if (!permissions_inherit(output->descriptor, output->path, &output->status)) {
        output->exposure = errno;
    }
    return true;
}

/* Returns 0 or an errno. */
static int create_temporary(struct output *output) {
    char *const folder = path_folder(output->path);
    bool ok = (output->existed ? create_beside_old : create_in_folder)(output, folder);
    /* A name that is too long shows only once its folder exists. */
    ok = ok && (access(output->path, F_OK) == 0 || errno == ENOENT);
    const int cause = ok ? 0 : errno;
    free(folder);
    return cause;
}

/* Returns 0 or an errno. Our own temporary files close on exec, which no inherited descriptor does,
 * so a name like /dev/fd/3 cannot reach one of them by accident. */
static int inherit(struct output *output, int descriptor) {
    const int mode = fcntl(descriptor, F_GETFL);
    if (mode < 0 || (mode & O_ACCMODE) == O_RDONLY || fcntl(descriptor, F_GETFD) != 0) {
        return EBADF;
    }
    output->kind = OUTPUT_INHERITED;
    output->descriptor = descriptor;
    output->is_standard = descriptor == STDOUT_FILENO || descriptor == STDERR_FILENO;
    return 0;
}

/* Returns 0 or an errno. */
static int prepare_named(struct output *output) {
    output->existed = stat(output->name, &output->status) == 0;
    if (!output->existed && errno != ENOENT) {
        return errno;
    }
    if (output->existed ? S_ISDIR(output->status.st_mode) : *path_base(output->name) == '\0') {
        return EISDIR;
    }
    if (output->kind == OUTPUT_CHECKED) {
        return 0;
    }
    output->path = path_follow_links(output->name);
    if (output->path == NULL) {
        return errno;
    }
    const int named = path_descriptor(output->path);
    const int standard = output->existed ? find_standard_descriptor(&output->status) : -1;
    if (named >= 0 || standard >= 0) {
        return inherit(output, named >= 0 ? named : standard);
    }
    if (output->existed && access(output->name, W_OK) != 0) {
        return errno;
    }
    if (output->existed && (!S_ISREG(output->status.st_mode) || named == FOREIGN_DESCRIPTOR)) {
        output->kind = OUTPUT_STREAM;
        return 0;
    }
    return create_temporary(output);
}

bool output_prepare(struct output *output, const char *name, bool only_check, struct error *error) {
    if (path_is_standard(name)) {
        *output = (struct output){.name = "standard output",
                                  .kind = OUTPUT_INHERITED,
                                  .is_standard = true,
                                  .existed = true,
                                  .descriptor = STDOUT_FILENO};
        return fstat(STDOUT_FILENO, &output->status) == 0 || fail(output, errno, error);
    }
    *output = (struct output){
        .name = name, .kind = only_check ? OUTPUT_CHECKED : OUTPUT_FILE, .descriptor = -1};
    const int cause = prepare_named(output);
    if (cause == 0 && only_check && output->existed && !S_ISREG(output->status.st_mode)) {
        return FAIL(error, "cannot check %s: it is a device or pipe; name a file", name);
    }
    return cause == 0 || fail(output, cause, error);
}

static int drain(void *context, const char *bytes, size_t length) {
    struct output *const output = context;
    comparison_feed(&output->old, bytes, length);
    if (output->exposure != 0) {
        return output->old.file != NULL ? 0 : output->exposure;
    }
    while (output->kind != OUTPUT_CHECKED && length > 0) {
        const ssize_t written = write(output->descriptor, bytes, length);
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (written < 0 && errno == EAGAIN) {
            /* The parent has made the pipe non-blocking. The next write reports any failure. */
            (void)poll(&(struct pollfd){.fd = output->descriptor, .events = POLLOUT}, 1, -1);
        } else if (written == 0 || errno != EINTR) {
            return written == 0 ? EIO : errno;
        }
    }
    return 0;
}

bool output_begin(struct output *output, struct error *error) {
    output->sink = (struct sink){.drain = drain, .context = output};
    if (output->kind == OUTPUT_STREAM) {
        /* Opening a pipe waits for its reader, who may be busy with an earlier output. */
        output->descriptor = open(
            output->name, O_WRONLY | O_NOCTTY | (S_ISREG(output->status.st_mode) ? O_APPEND : 0));
        return output->descriptor >= 0 || fail(output, errno, error);
    }
    if (output->kind != OUTPUT_INHERITED && output->existed) {
        output->old = comparison_open(output->name, output->kind == OUTPUT_CHECKED);
    }
    return true;
}

/* Returns 0 or an errno. An inherited descriptor stays open, but closing a copy of it still
 * brings out the errors that some file systems save for the close. */
static int close_descriptor(struct output *output) {
    const int descriptor = output->descriptor;
    output->descriptor = -1;
    if (descriptor < 0) {
        return 0;
    }
    return close(output->kind == OUTPUT_INHERITED ? dup(descriptor) : descriptor) == 0 ? 0 : errno;
}

bool output_finish(struct output *output, struct error *error) {
    sink_flush(&output->sink);
    sink_free(&output->sink);
    int cause = output->sink.failure == 0 ? close_descriptor(output) : output->sink.failure;
    output->unchanged = comparison_close(&output->old);
    if (cause == 0 && output->kind == OUTPUT_CHECKED) {
        cause = output->old.failure;
    } else if (cause == 0 && !output->unchanged) {
        cause = output->exposure;
    }
    return cause == 0 || fail(output, cause, error);
}

bool output_commit(struct output *output, struct error *error) {
    return output->kind != OUTPUT_FILE || output->unchanged ||
           rename(output->temporary, output->path) == 0 || fail(output, errno, error);
}

void output_free(struct output *output) {
    (void)close_descriptor(output); /* open only if the output has already been given up */
    comparison_close(&output->old);
    sink_free(&output->sink);
    free(output->path);
}

bool output_collides(const struct output *a, const struct output *b) {
    if (a->existed != b->existed || !same_file(&a->status, &b->status)) {
        return false;
    }
    if (a->existed) {
        return !S_ISCHR(a->status.st_mode); /* /dev/null can take any number of outputs */
    }
    return a->kind == OUTPUT_FILE && strcmp(path_base(a->path), path_base(b->path)) == 0;
}

bool output_overwrites(const struct output *output, const char *input) {
    struct stat status;
    const int result =
        path_is_standard(input) ? fstat(STDIN_FILENO, &status) : stat(input, &status);
    return result == 0 && S_ISREG(status.st_mode) && same_file(&status, &output->status);
}
