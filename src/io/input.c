#include "io/input.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "io/path.h"
#include "io/remedy.h"

bool input_open(struct input *input, const char *path, void (*warn)(const char *message),
                struct error *error) {
    const bool is_standard = path_is_standard(path);
    *input = (struct input){.file = is_standard ? stdin : fopen(path, "rb"),
                            .name = is_standard ? "standard input" : path,
                            .warn = warn};
    if (input->file == NULL) {
        return FAIL(error, "cannot read %s: %s; %s", path, strerror(errno),
                    remedy_for_reading(errno));
    }
    struct stat status;
    if (fstat(fileno(input->file), &status) == 0 && S_ISREG(status.st_mode)) {
        input->size = (uint64_t)status.st_size;
    }
    return true;
}

bool input_close(const struct input *input, bool ok, struct error *error) {
    if (input->file != stdin && fclose(input->file) != 0 && ok) {
        return FAIL(error, "cannot read %s: %s", input->name, strerror(errno));
    }
    return ok;
}

bool input_skip_byte_order_mark(FILE *file) {
    char start[3];
    const bool has_mark = fread(start, sizeof start, 1, file) == 1 &&
                          memcmp(start, "\xEF\xBB\xBF", sizeof start) == 0;
    return has_mark || (ferror(file) == 0 && fseek(file, 0, SEEK_SET) == 0);
}
