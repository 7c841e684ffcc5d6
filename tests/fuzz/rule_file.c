#include "read/rule_file.h"
#include "fuzz.h"

static bool read_rules(const struct input *input, struct error *error) {
    struct takes takes = {0};
    const bool ok = rule_file_read(&takes, input, error);
    require(!ok || takes.count > 0);
    for (size_t i = 0; ok && i < takes.count; i++) {
        const struct take_range range = takes.ranges[i];
        require(range.first > (i > 0 ? takes.ranges[i - 1].last : 0) && range.first <= range.last);
        require(range.last <= MAX_BALLS && range.limit <= MAX_BALLS);
    }
    takes_free(&takes);
    return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_file(data, size, read_rules);
    return 0;
}
