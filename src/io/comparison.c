#include "io/comparison.h"

#include <errno.h>
#include <string.h>

#include "io/input.h"

struct comparison comparison_open(const char *path, bool allows_editor) {
    FILE *const file = fopen(path, "rb");
    const bool ok = file != NULL && (!allows_editor || input_skip_byte_order_mark(file));
    return (struct comparison){file, allows_editor, ok ? 0 : errno};
}

static void stop(struct comparison *comparison) {
    if (ferror(comparison->file) != 0) {
        comparison->failure = EIO;
    }
    if (fclose(comparison->file) != 0) {
        comparison->failure = errno;
    }
    comparison->file = NULL;
}

/* Turns each CRLF into LF, looking into the file after a final CR. Returns the new length. */
static size_t fold_line_ends(FILE *file, char *bytes, size_t length) {
    if (bytes[length - 1] == '\r') {
        const int next = getc(file);
        if (next == '\n') {
            bytes[length - 1] = '\n';
        } else if (next != EOF) {
            (void)ungetc(next, file); /* one byte can always be put back */
        }
    }
    if (memchr(bytes, '\r', length) == NULL) {
        return length;
    }
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] != '\r' || i + 1 == length || bytes[i + 1] != '\n') {
            bytes[kept++] = bytes[i];
        }
    }
    return kept;
}

void comparison_feed(struct comparison *comparison, const char *bytes, size_t length) {
    while (comparison->file != NULL && length > 0) {
        char old[32 * 1024];
        size_t count = fread(old, 1, length < sizeof old ? length : sizeof old, comparison->file);
        if (count > 0 && comparison->allows_editor) {
            count = fold_line_ends(comparison->file, old, count);
        }
        if (count == 0 || memcmp(old, bytes, count) != 0) {
            stop(comparison);
        }
        bytes += count;
        length -= count;
    }
}

bool comparison_close(struct comparison *comparison) {
    if (comparison->file == NULL) {
        return false;
    }
    const bool ended = getc(comparison->file) == EOF;
    stop(comparison);
    return ended && comparison->failure == 0;
}
