#include "io/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/litter.h"
#include "io/path.h"

static const char *remedy(int cause) {
    switch (cause) {
    case ENOSPC:
    case EDQUOT:
        return "free some space, or write elsewhere";
    case EFBIG:
        return "raise the file size limit (ulimit -f), or ask for a smaller table";
    case EACCES:
    case EPERM:
        return "change the permissions, or choose another path";
    case EISDIR:
        return "name a file, not a folder";
    case EPIPE:
    case EBADF:
        return "keep the other end open until the output is complete";
    case ENOMEM:
        return "free some memory";
    default:
        return "choose another path";
    }
}

static bool fail(const struct output *output, int cause, struct error *error) {
    return FAIL(error, "cannot %s %s: %s; %s", output->kind == OUTPUT_CHECKED ? "check" : "write",
                output->name, strerror(cause), remedy(cause));
}

static bool same_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* Replacing the file behind /dev/stdout would lose what the shell has appended to it. */
static int find_standard_descriptor(const struct stat *file) {
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        struct stat status;
        if (fstat(descriptor, &status) == 0 && same_file(&status, file)) {
            return descriptor;
        }
    }
    return -1;
}

/* Only root may give a file away, so the owner is kept where possible, and else the group. */
static bool inherit_permissions(int file, const struct stat *old) {
    const bool kept_group =
        fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;
    return fchmod(file, old->st_mode & (kept_group ? 07777U : 0777U)) == 0;
}

/* Returns 0 or an errno. */
static int create_temporary(struct output *output) {
    output->path = path_follow_links(output->name);
    char *const folder = output->path != NULL ? path_folder(output->path) : NULL;
    bool ok =
        folder != NULL &&
        (output->existed || (litter_create_folders(folder) && stat(folder, &output->status) == 0));
    if (ok) {
        const mode_t mode = output->existed ? 0600 : 0666;
        output->descriptor = litter_create_file(folder, mode, &output->temporary);
        ok = output->descriptor >= 0 &&
             (!output->existed || inherit_permissions(output->descriptor, &output->status));
    }
    /* A name that is too long shows only once its folder exists. */
    ok = ok && (access(output->path, F_OK) == 0 || errno == ENOENT);
    const int cause = ok ? 0 : errno;
    free(folder);
    return cause;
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
    if (output->existed) {
        output->descriptor = find_standard_descriptor(&output->status);
        if (output->descriptor >= 0) {
            output->kind = OUTPUT_STANDARD;
            return 0;
        }
        if (access(output->name, W_OK) != 0) {
            return errno;
        }
        if (!S_ISREG(output->status.st_mode)) {
            output->kind = OUTPUT_STREAM;
            return 0;
        }
    }
    return create_temporary(output);
}

bool output_prepare(struct output *output, const char *name, bool only_check, struct error *error) {
    if (path_is_standard(name)) {
        *output = (struct output){.name = "standard output",
                                  .kind = OUTPUT_STANDARD,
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
        output->descriptor = open(output->name, O_WRONLY | O_NOCTTY);
        return output->descriptor >= 0 || fail(output, errno, error);
    }
    if (output->kind != OUTPUT_STANDARD && output->existed) {
        output->old = comparison_open(output->name, output->kind == OUTPUT_CHECKED);
    }
    return true;
}

/* Returns 0 or an errno. A standard descriptor stays open, but closing a copy of it still
 * brings out the errors that some file systems save for the close. */
static int close_descriptor(struct output *output) {
    const int descriptor = output->descriptor;
    output->descriptor = -1;
    if (descriptor < 0) {
        return 0;
    }
    return close(output->kind == OUTPUT_STANDARD ? dup(descriptor) : descriptor) == 0 ? 0 : errno;
}

bool output_finish(struct output *output, struct error *error) {
    sink_flush(&output->sink);
    int cause = sink_free(&output->sink) ? close_descriptor(output) : output->sink.failure;
    output->unchanged = comparison_close(&output->old);
    if (cause == 0 && output->kind == OUTPUT_CHECKED) {
        cause = output->old.failure;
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
