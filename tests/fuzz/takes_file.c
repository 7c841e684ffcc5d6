#include "fuzz.h"
#include "read/game_files.h"

static bool read_takes(const struct input *input, struct error *error) {
    struct takes takes = {0};
    const bool ok = takes_file_read(&takes.list, input, false, error);
    if (ok) {
        takes_settle(&takes);
        require(takes_lower_bound(&takes) >= 1 && takes_upper_bound(&takes) <= MAX_BALLS);
    }
    const struct runs *const runs = takes_fixed(&takes);
    for (size_t i = 1; i < runs->count; i++) {
        require(runs->items[i].first > runs->items[i - 1].last + 1);
    }
    takes_free(&takes);
    return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_file(data, size, read_takes);
    return 0;
}
