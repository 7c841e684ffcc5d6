#include "read/header_file.h"

#include <errno.h>

#include "base/hash.h"
#include "base/memory.h"

/* No header has a longer line, since a command's words have to fit a command line. */
enum { MAX_LINE_BYTES = 16 * 1024 * 1024, HASH_DIGITS = 16, MAX_FORMAT = 1000000 };

/* Above the command stand the lines of --comment, each a comment of its own, and a short text. A
 * file that has more other text than this before any command is no header, and is not read on. */
enum { MAX_OPENING_BYTES = 1024 * 1024 };

static const char *after(const char *text, const char *start) {
    return text != NULL && starts_with(text, start) ? text + strlen(start) : NULL;
}

static const char *after_hash(const char *text, uint64_t *hash) {
    if (text == NULL || strspn(text, "0123456789abcdef") != HASH_DIGITS) {
        return NULL;
    }
    *hash = strtoull(text, NULL, 16);
    return text + HASH_DIGITS;
}

/* `hash` is that of all the lines above. */
static void read_seal(struct header_file *file, const char *line, uint64_t hash) {
    uint64_t seal = 0;
    const char *const digits =
        after(after_hash(after(line, SEAL_START), &file->meaning), SEAL_MIDDLE);
    file->is_sealed = after(after_hash(digits, &seal), SEAL_END) != NULL;
    if (file->is_sealed) {
        hash_bytes(&hash, line, (size_t)(digits - line));
        file->is_sealed = hash == seal;
    }
}

static void read_comment(struct header_file *file, const char *line) {
    const char *const command = after(line, RECIPE_START);
    const char *const format = after(strstr(line, "format "), "format ");
    if (command != NULL) {
        char *const text = memory_copy_start(command, strcspn(command, "\n"));
        command_line_parse(&file->command, text);
        free(text);
    } else if (after(line, " * ") != NULL && format != NULL && is_digit(*format)) {
        file->format = held_to(strtoull(format, NULL, 10), MAX_FORMAT);
    }
}

/* A lone CR ends a line too, so that such a file is still known for a header, though a changed one.
 * Returns false at the end of the file, and at what cannot be text. */
static bool read_line(FILE *stream, struct sink *line) {
    line->length = 0;
    for (int c = 0; c != '\n' && (c = getc_unlocked(stream)) != EOF;) {
        const int next = c == '\r' ? getc_unlocked(stream) : 0;
        if (c == '\r' && next != '\n') {
            (void)ungetc(next, stream); /* one byte can always be put back */
            sink_put(line, "\n\r");
            break;
        }
        c = c == '\r' ? '\n' : c;
        sink_char(line, (char)c);
        if (line->length > MAX_LINE_BYTES) {
            return false;
        }
    }
    return line->length > 0;
}

bool header_file_read(struct header_file *file, const char *path, struct error *error) {
    *file = (struct header_file){0};
    struct input input;
    if (!input_open(&input, path, NULL, error)) {
        return false;
    }
    if (!input_skip_byte_order_mark(input.file)) {
        return input_close(&input, FAIL(error, "cannot read %s: %s", path, strerror(errno)), error);
    }
    struct sink line = {0};
    size_t opening_bytes = 0;
    for (uint64_t hash = HASH_START;
         opening_bytes <= MAX_OPENING_BYTES && read_line(input.file, &line);) {
        if (file->command.count == 0) {
            read_comment(file, sink_text(&line));
            const bool is_other =
                file->command.count == 0 && after(sink_text(&line), "/* ") == NULL;
            opening_bytes += is_other ? line.length : 0;
        }
        read_seal(file, sink_text(&line), hash);
        hash_bytes(&hash, line.bytes, line.length);
    }
    const int cause = errno;
    file->is_sealed = file->is_sealed && line.length == 0;
    file->format = file->command.count > 0 ? file->format : 0;
    sink_free(&line);
    const bool ok =
        ferror(input.file) == 0 || FAIL(error, "cannot read %s: %s", path, strerror(cause));
    return input_close(&input, ok, error);
}
