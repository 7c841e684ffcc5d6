#include "read/takes_file.h"
#include "fuzz.h"

static bool read_takes(const struct input *input, struct error *error) {
    struct takes takes = {0};
    const bool ok = takes_file_read(&takes, input, error);
    require(!ok || (takes_smallest(&takes) >= 1 && takes_largest(&takes) <= MAX_BALLS));
    for (size_t i = 1; ok && i < takes.runs.count; i++) {
        require(takes.runs.items[i].first > takes.runs.items[i - 1].last + 1);
    }
    takes_free(&takes);
    return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_file(data, size, read_takes);
    return 0;
}
